package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import clew.Refusal;
import clew.learn.starter.Starter;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.trace.listing.Language;
import clew.web.lease.Upload;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
class StarterController {
    /** The form's buttons post here, so that the file is for the maze and solver that are chosen there. */
    @RequestMapping(
            path = "/check/starter",
            method = {GET, POST})
    ResponseEntity<byte[]> starter(Params query, SolverSession session, Lease lease, Upload upload) {
        Params params = PostedForm.params(query, lease, upload).without("output");
        OwnMaze own = OwnMaze.read(params, lease);
        if (!own.problem().isEmpty()) {
            throw new Refusal(own.problem());
        }
        Address address = PostedForm.address(params, own, session);
        Language language =
                params.choice("lang", Language.values(), Language::id).orElse(Language.JAVA);
        Maze maze = lease.maze(address.maze(), Footprint.MAZE_TEXT);
        Starter starter = Starter.of(
                address.options().on(maze),
                address.options().solver(),
                language,
                params.flag("worked"),
                Assignment.of(address, params).subject(),
                CheckParameters.COORDINATES.read(params));
        ContentDisposition file =
                ContentDisposition.attachment().filename(starter.fileName()).build();
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .header(HttpHeaders.CONTENT_DISPOSITION, file.toString())
                .body(starter.source().getBytes(UTF_8));
    }
}
