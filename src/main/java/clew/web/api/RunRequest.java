package clew.web.api;

import clew.format.problem.ProblemInput;
import clew.format.problem.ProblemReader;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import clew.run.address.SavedParameters;
import clew.run.cache.Lease;
import clew.run.problem.KnownProblem;
import clew.run.session.SolverSession;
import clew.web.lease.Upload;
import clew.web.link.Links;
import clew.web.open.ReadParameters;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The run that an API request is about: from its address or, for a POST, with the maze from its body.
 *
 * @param notes how a posted file was read
 */
record RunRequest(Address address, boolean posted, List<String> notes, Legend legend) {
    static RunRequest read(Params params, SolverSession session, Lease lease, HttpServletRequest request) {
        if (!request.getMethod().equals("POST")) {
            return new RunRequest(Address.parse(params, session), false, new ArrayList<>(), Legend.NONE);
        }
        ReadOptions options = ReadParameters.read(params);
        KnownProblem known = ProblemParameter.PROBLEM.read(params).orElse(null);
        if (known != null) {
            return posed(params, lease.read(Upload.of(request).take(), options, known, ProblemParameter.ends(params)));
        }
        Reading reading = lease.read(Upload.of(request).take(), options);
        if (reading.search().hasProblem()) {
            return posed(params, ProblemReader.adopt(reading, ProblemParameter.ends(params)));
        }
        Address address =
                Address.parse(SavedParameters.orSaved(params, reading.search()), MazeSource.of(reading.maze()));
        List<String> notes = reading.notes(address.maze().withEnds(reading.maze()));
        return new RunRequest(address, true, new ArrayList<>(notes), reading.legend());
    }

    private static RunRequest posed(Params params, ProblemInput input) {
        Params all = SavedParameters.orSaved(params, input.reading().search());
        List<String> notes =
                ProblemParameter.notes(params.and(all.only(List.of(ProblemParameter.PROBLEM.name()))), input);
        return new RunRequest(
                ProblemParameter.address(all, input),
                true,
                notes,
                input.reading().legend());
    }

    /** Null unless a grid of symbols was posted. */
    @Nullable
    List<Legend.Symbol> legendEntries() {
        return legend.entries().isEmpty() ? null : legend.entries();
    }

    /** The run in the player. A posted maze that is too large for a link goes into the store. */
    @Nullable
    String link(SolverSession session, HttpServletRequest request) {
        Runnable keep = posted ? () -> session.keep(address.maze().source()) : () -> {};
        return Links.to(address.link(), keep, request, notes);
    }
}
