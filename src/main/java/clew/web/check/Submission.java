package clew.web.check;

import static java.nio.charset.StandardCharsets.US_ASCII;

import clew.format.saved.MazeLink;
import clew.learn.check.PackedSpots;
import clew.learn.check.Spot;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.session.SolverSession;
import clew.run.store.CannotKeep;
import clew.run.store.KeptStore;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The cells that a student handed in, with what they are checked against.
 *
 * @param named the parameter that names the cells: they themselves, or their digest in the store
 * @param packed gives them as {@link PackedSpots} writes them
 */
record Submission(Assignment assignment, Params named, int count, Supplier<String> packed) {
    private static final String IN_LINK = "cells";
    private static final String IN_STORE = "pasted";

    /** A longer run is checked, but not replayed. */
    private static final int MAX_PACKED = 500_000;

    static Submission of(Assignment assignment, List<Spot> spots) {
        return of(assignment, PackedSpots.pack(spots));
    }

    private static Submission of(Assignment assignment, String packed) {
        // The cells go into the link only if they and the maze together fit within the limit on a link's maze.
        int maze = MazeSource.MAZE
                .read(assignment.address().maze().source().params())
                .orElse("")
                .length();
        Params named = maze + packed.length() <= MazeLink.MAX_LENGTH
                ? Params.NONE.and(IN_LINK, packed)
                : Params.NONE.and(IN_STORE, digest(packed));
        return new Submission(assignment, named, PackedSpots.count(packed), () -> packed);
    }

    /** Empty if the parameters name no cells. */
    static Optional<Submission> parse(Params params, SolverSession session) {
        Optional<String> id = params.text(IN_STORE);
        if (params.has(IN_LINK) || id.isEmpty()) {
            return params.text(IN_LINK)
                    .map(packed -> new Submission(
                            Assignment.of(Address.parse(params, session), params),
                            Params.NONE.and(IN_LINK, packed),
                            PackedSpots.count(packed),
                            () -> packed));
        }
        KeptStore store = session.store();
        return Optional.of(new Submission(
                Assignment.of(Address.parse(params, session), params),
                Params.NONE.and(IN_STORE, id.get()),
                PackedSpots.count(new String(store.head(KeptStore.Kind.OUTPUT, id.get()), US_ASCII)),
                () -> new String(store.whole(KeptStore.Kind.OUTPUT, id.get()), US_ASCII)));
    }

    /** Makes its address open for anyone, or throws {@link CannotKeep}. */
    void keep(SolverSession session) {
        if (packed.get().length() > MAX_PACKED) {
            throw new CannotKeep("it is too long to replay");
        }
        session.keep(assignment.address().maze().source());
        if (isInStore()) {
            session.keep(KeptStore.Kind.OUTPUT, packed.get().getBytes(US_ASCII));
        }
    }

    boolean isInStore() {
        return named.has(IN_STORE);
    }

    String id() {
        return named.text(IN_STORE).orElseGet(() -> digest(packed.get()));
    }

    private static String digest(String packed) {
        return KeptStore.digest(packed.getBytes(US_ASCII));
    }

    Params params() {
        return assignment.params().and(named);
    }

    List<Spot> spots() {
        return PackedSpots.unpack(packed.get());
    }

    Playable playable() {
        Address address = assignment.address();
        return new Playable(
                params(),
                "A program's run, checked",
                "/check",
                params(),
                address,
                address.maze().source().cells() + count,
                mazes -> assignment.check(mazes.at(address.maze())).replay(spots()));
    }
}
