package clew.web.export;

import clew.Refusal;
import clew.format.PictureFormat;
import clew.learn.worksheet.Paper;
import clew.learn.worksheet.TableExercise;
import clew.learn.worksheet.TableTask;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.Watch;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.LayerChoice;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The downloads of the Export menu. Each takes a run's address. */
@Controller
class ExportController {
    @GetMapping("/export")
    ResponseEntity<byte[]> maze(Params params, SolverSession session, Lease lease) {
        MazeFiles.MazeFile file =
                MazeFiles.write(Address.parse(params, session), MazeFiles.Wanted.parse(params), lease);
        HttpHeaders headers = download(file.name(), file.mediaType());
        MazeFiles.say(headers, MazeFiles.LOSSES, file.losses());
        MazeFiles.say(headers, MazeFiles.WARNINGS, file.warnings());
        return ResponseEntity.ok().headers(headers).body(file.content());
    }

    @GetMapping("/export/step")
    ResponseEntity<byte[]> step(Params params, SolverSession session, Lease lease) {
        Address address = Address.parse(params, session);
        PictureFormat format = params.choice("format", PictureFormat.values(), PictureFormat::id)
                .orElse(PictureFormat.PNG);
        Replay replay = lease.replay(address.playable(), Footprint.SLIDE);
        int step = replay.trace().clamp(params.step("step"));
        byte[] picture = replay.read(cursor -> format.write(
                address.title(),
                cursor.seek(step)
                        .frame(
                                Viewport.of(cursor, params, "window"),
                                LayerChoice.read(params, LayerChoice.LAYER, cursor)
                                        .at(cursor)),
                cursor.view()));
        String name = replay.trace().program().id() + "-step-" + step + "." + format.id();
        HttpHeaders headers = download(name, format.mediaType());
        MazeFiles.say(
                headers,
                MazeFiles.WARNINGS,
                replay.read(cursor -> format.unprintable(cursor.view().shape())));
        return ResponseEntity.ok().headers(headers).body(picture);
    }

    @GetMapping("/export/steps")
    void steps(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Replay replay = lease.replay(Address.parse(params, session).playable(), Footprint.table(StepTable.MAX_STEPS));
        if (!replay.stepped()) {
            throw new Refusal("This run has too many steps to record, so there is no table of them.");
        }
        StepTable table = StepTable.startingAt(params.step("from"), replay);
        String name = replay.trace().program().id() + "-steps-" + table.from() + "-" + table.to() + ".csv";
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, attachment(name));
        table.write(response.getWriter());
    }

    @GetMapping("/export/table")
    void table(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Footprint footprint = Footprint.traceTable(ExpansionTable.MAX_ROWS, ExpansionTable.FOLD);
        ExpansionTable table =
                ExpansionTable.of(lease.replay(search(params, session).playable(), footprint), params);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, attachment(table.fileName()));
        table.write(response.getWriter());
    }

    @GetMapping("/export/exercise")
    ResponseEntity<byte[]> exercise(Params params, SolverSession session, Lease lease) {
        Address address = search(params, session);
        Paper paper = params.choice("paper", Paper.values(), Paper::id).orElse(Paper.A4);
        // Asked of the maze alone, so that a large one is refused without being searched.
        TableTask task = ExportMenu.task(address, lease.maze(address.maze(), Footprint.LITTLE));
        TableExercise.obstacle(task).ifPresent(reason -> {
            throw new Refusal(reason);
        });
        Replay replay = lease.replay(address.playable(), Footprint.SLIDE);
        if (!replay.stepped()) {
            throw new Refusal(ExpansionTable.UNSTEPPED);
        }
        byte[] pdf =
                replay.read(cursor -> new TableExercise(task, cursor, paper)).pdf();
        HttpHeaders headers = download(task.solver().id() + "-exercise.pdf", PictureFormat.PDF.mediaType());
        MazeFiles.say(headers, MazeFiles.WARNINGS, PictureFormat.PDF.unprintable(replay.shape()));
        return ResponseEntity.ok().headers(headers).body(pdf);
    }

    private static Address search(Params params, SolverSession session) {
        Address address = Address.parse(params, session);
        if (address.watch() != Watch.SOLVER) {
            throw Refusal.ofParameter("watch", "takes only solver here, since only a search has a trace table.");
        }
        return address;
    }

    private static HttpHeaders download(String name, String mediaType) {
        HttpHeaders headers = new HttpHeaders();
        headers.set(HttpHeaders.CONTENT_TYPE, mediaType);
        headers.set(HttpHeaders.CONTENT_DISPOSITION, attachment(name));
        return headers;
    }

    private static String attachment(String name) {
        return ContentDisposition.attachment().filename(name).build().toString();
    }
}
