package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.format.reading.Legend;
import clew.format.reading.Reading;
import clew.learn.check.Judge;
import clew.learn.check.output.Printout;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SavedParameters;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.lease.Upload;
import clew.web.link.Links;
import clew.web.open.ReadParameters;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CheckApi {
    private static final int OFFERED = 8;

    private record Posted(Address address, Legend legend) {}

    @Operation(
            summary = "Check the visits or the path that a program printed",
            description = "The body is JSON, whatever the Content-Type. Without a maze in it, the address names one.",
            requestBody =
                    @RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            mediaType = "application/json",
                                            schema = @Schema(implementation = CheckRequest.class))))
    @PostMapping(path = "/api/v1/check", produces = "application/json")
    Checked check(Params query, SolverSession session, Lease lease, Upload upload, HttpServletRequest request) {
        CheckRequest asked = read(upload.take(), lease);
        Params params = asked.params().and(query).without("watch");
        List<String> notes = new ArrayList<>();
        Posted posted = maze(asked, params, session, lease, notes);
        Address address = posted.address();
        Assignment assignment = Assignment.of(address, params);
        Maze maze = lease.maze(address.maze(), Footprint.printout(asked.output().length()));
        Judge judge = assignment.check(maze).judge();
        Printout printout = CheckParameters.read(asked.output(), judge, params);
        if (printout.doubt() != null) {
            throw new Refusal(printout.doubt() + wayOn(printout));
        }
        notes.addAll(printout.notes());
        if (printout.suggestion() != null) {
            notes.add(wayOn(printout).strip());
        }
        Submission submission = Submission.of(assignment, printout.spots());
        String link = Links.to("/check?" + submission.params().query(), () -> submission.keep(session), request, notes);
        return Checked.of(judge, printout, link, notes, posted.legend());
    }

    private static String wayOn(Printout printout) {
        if (printout.suggestion() != null) {
            return " If the cells are " + printout.suggestion().words() + ", add coordinates="
                    + printout.suggestion().id() + ".";
        }
        if (printout.options().isEmpty()) {
            return "";
        }
        return printout.options().stream()
                .sorted(comparingInt(option -> -option.cells()))
                .limit(OFFERED)
                .map(option -> "lines=" + option.id() + " for “" + option.example() + "”"
                        + (option.part().isEmpty() ? "" : " (" + option.part() + ")"))
                .collect(joining(", ", " Choose with ", "."));
    }

    private static CheckRequest read(byte[] body, Lease lease) {
        lease.admit(Footprint.form(body.length));
        return CheckRequest.read(body);
    }

    private static Posted maze(
            CheckRequest asked, Params params, SolverSession session, Lease lease, List<String> notes) {
        String text = asked.maze();
        if (text != null) {
            Reading reading = lease.read(text.getBytes(UTF_8), ReadParameters.read(params));
            Address address = Address.parse(
                    SavedParameters.orSaved(params, reading.search().withoutProblem()), MazeSource.of(reading.maze()));
            notes.addAll(reading.notes(address.maze().withEnds(reading.maze())));
            return new Posted(address, reading.legend());
        }
        if (!params.has("kept") && !params.has("maze") && !params.has("seed")) {
            throw new Refusal(
                    "The body needs the field maze, a maze as text, unless the address has maze, kept or seed.");
        }
        return new Posted(Address.parse(params, session), Legend.NONE);
    }
}
