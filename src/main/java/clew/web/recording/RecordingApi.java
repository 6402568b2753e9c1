package clew.web.recording;

import clew.learn.recording.Analysis;
import clew.learn.recording.StoredRecording;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.lease.Upload;
import clew.web.settings.PublicUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/recordings")
class RecordingApi {

    private final PublicUrl publicUrl;

    RecordingApi(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @Operation(
            summary = "Store a recorded program, and judge its search",
            requestBody =
                    @RequestBody(
                            required = true,
                            description = "A recording, as docs/runner-api.md describes it",
                            content = @Content(mediaType = "application/json", schema = @Schema(type = "object"))))
    @PostMapping(produces = "application/json")
    Recorded store(SolverSession session, Lease lease, Upload upload, HttpServletRequest request) {
        String key = keep(upload.take(), session, lease);
        try {
            Params named = Params.NONE.and(RecordingAddress.RECORDING.name(), StoredRecording.idOf(key));
            RecordingAddress address =
                    RecordingAddress.parse(named, session.store()).orElseThrow();
            Analysis analysis = (Analysis)
                    lease.replay(address.playable(), Footprint.LITTLE).trace().result();
            String root = publicUrl.of(request);
            return Recorded.of(analysis, root + address.link(), root + AuthorController.PATH + "?key=" + key, key);
        } catch (RuntimeException failure) {
            // Nobody has been told its key, so nobody could ever delete it.
            StoredRecording.delete(key, session.store());
            throw failure;
        }
    }

    private static String keep(byte[] body, SolverSession session, Lease lease) {
        lease.admit(Footprint.recording(body.length));
        return StoredRecording.keep(body, session);
    }

    @Operation(summary = "Delete a recording")
    @DeleteMapping("/{key}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String key, SolverSession session) {
        StoredRecording.delete(key, session.store());
    }
}
