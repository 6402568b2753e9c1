package clew.web.api;

import clew.play.Address;
import java.util.ArrayList;
import jakarta.servlet.http.HttpServletRequest;
import clew.play.lease.Lease;
import java.util.List;
import clew.play.MazeSource;
import org.jspecify.annotations.Nullable;
import clew.play.Params;
import clew.format.ReadOptions;
import clew.web.open.ReadParameters;
import clew.format.Reading;
import clew.play.SolverSession;
import clew.web.lease.Upload;
/**
 * The run that an API request is about: from its address or, for a POST, with the maze from its body.
 *
 * @param notes how a posted file was read
 */
record RunRequest(Address address, boolean posted, List<String> notes) {
    static RunRequest read(Params params, SolverSession session, Lease lease, HttpServletRequest request) {
        if (!request.getMethod().equals("POST")) {
            return new RunRequest(Address.parse(params, session), false, new ArrayList<>());
        }
        ReadOptions options = ReadParameters.read(params);
        Reading reading = lease.read(Upload.of(request).take(), options);
        return new RunRequest(Address.parse(params, MazeSource.of(reading.maze())), true, new ArrayList<>(reading.notes()));
    }

    /** The run in the player. A posted maze that is too large for a link goes into the store. */
    @Nullable String link(SolverSession session, HttpServletRequest request) {
        Runnable keep = posted ? () -> session.keep(address.maze().source()) : () -> {};
        return Links.to(address.link(), keep, request, notes);
    }
}
