package clew.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.cache.Lease;
import clew.web.lease.Upload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.io.IOException;
import java.util.function.Function;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
public class MarksApi {
    public static final Parameter<String> FORMAT = Parameter.choice(
            "format",
            new String[] {"csv", "gradescope"},
            Function.identity(),
            "csv",
            "A table for a spreadsheet, or Gradescope's results.json");

    @Operation(
            summary = "Turn the results of tests into marks",
            requestBody =
                    @RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            mediaType = "application/json",
                                            schema = @Schema(implementation = Submissions.class))),
            responses =
                    @ApiResponse(
                            responseCode = "200",
                            description = "The marks",
                            content = {
                                @Content(mediaType = "text/csv", schema = @Schema(type = "string")),
                                @Content(
                                        mediaType = "application/json",
                                        schema = @Schema(implementation = Gradescope.class))
                            }))
    @PostMapping("/api/v1/marks")
    ResponseEntity<byte[]> marks(Params query, Lease lease, Upload upload) throws IOException {
        String format = FORMAT.read(query);
        Submissions all = JsonBody.read(upload.take(), Submissions.class, Submissions.EXAMPLE, lease);
        return format.equals("csv")
                ? ResponseEntity.ok()
                        .contentType(new MediaType("text", "csv", UTF_8))
                        .body(MarkSheet.write(all).getBytes(UTF_8))
                : ResponseEntity.ok()
                        .contentType(MediaType.APPLICATION_JSON)
                        .body(JsonMapper.shared()
                                .writerWithDefaultPrettyPrinter()
                                .writeValueAsBytes(Gradescope.of(all)));
    }
}
