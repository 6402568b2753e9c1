package clew.web.api;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.export.MazeFiles;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.headers.Header;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MazeApi {

    private static final String NOTES = "Clew-Notes";
    private static final String SEED = "Clew-Seed";

    @Operation(summary = "Write a maze as a file")
    @ApiResponse(
            responseCode = "200",
            description = "The file",
            headers = {
                @Header(
                        name = MazeFiles.LOSSES,
                        description = "What the format loses, if anything",
                        schema = @Schema(type = "string")),
                @Header(name = NOTES, description = "How a posted file was read", schema = @Schema(type = "string")),
                @Header(name = SEED, description = "A generated maze's seed", schema = @Schema(type = "string"))
            },
            content = {
                @Content(mediaType = "application/json"),
                @Content(mediaType = "text/plain"),
                @Content(mediaType = "image/svg+xml"),
                @Content(mediaType = "image/png"),
                @Content(mediaType = "application/pdf")
            })
    @RequestMapping(
            path = "/api/v1/maze",
            method = {GET, POST})
    ResponseEntity<byte[]> maze(Params params, SolverSession session, Lease lease, HttpServletRequest request) {
        MazeFiles.Wanted wanted = MazeFiles.Wanted.parse(params);
        RunRequest asked = RunRequest.read(params, session, lease, request);
        MazeFiles.MazeFile file = MazeFiles.write(asked.address(), wanted, lease);
        HttpHeaders headers = new HttpHeaders();
        headers.set(HttpHeaders.CONTENT_TYPE, file.mediaType());
        headers.setContentDisposition(
                ContentDisposition.inline().filename(file.name()).build());
        MazeFiles.say(headers, MazeFiles.LOSSES, file.losses());
        MazeFiles.say(headers, NOTES, asked.notes());
        if (asked.address().maze().source() instanceof MazeSource.Generated generated) {
            headers.set(SEED, Long.toString(generated.recipe().seed()));
        }
        return new ResponseEntity<>(file.content(), headers, HttpStatus.OK);
    }
}
