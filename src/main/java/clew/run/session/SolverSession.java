package clew.run.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.format.saved.MazeLink;
import clew.run.address.KeptMazes;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.store.KeptStore;
import clew.run.store.NotKept;
import clew.trace.listing.Language;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What Clew remembers of one user: where they are in their last run, and their language. It is safe to lose, since every
 * request names its run and step. It is also the user's way to the store, in which they have a share.
 */
public final class SolverSession implements KeptMazes {
    // The names carry the version of what is stored under them.
    private static final String PLACE = "v1.place";
    private static final String LANGUAGE = "v1.language";

    /** Texts by name: all that a session needs, and what any session store can hold. */
    public interface Storage {
        @Nullable
        String get(String name);

        /** Null removes it. */
        void put(String name, @Nullable String text);

        /** The session's id, or null if the request came without a session. */
        @Nullable
        String id();

        /** Starts a session if there is none. */
        void start();
    }

    /** A step of a run, and the speed chosen for it in steps a second, or 0. */
    public record Place(Params run, int step, int speed) {}

    private final Storage storage;

    private final KeptStore store;

    public SolverSession(Storage storage, KeptStore store) {
        this.storage = storage;
        this.store = store;
    }

    public Optional<Place> place() {
        return Optional.ofNullable(storage.get(PLACE))
                .map(Params::parse)
                .map(saved -> new Place(
                        saved.without("step", "speed"),
                        saved.step("step"),
                        saved.integer("speed", 0, Integer.MAX_VALUE, 0)));
    }

    public void remember(Place place) {
        storage.put(
                PLACE,
                place.run()
                        .and("step", place.step())
                        .and("speed", place.speed())
                        .query());
    }

    /** The language that the request asks for, which is remembered, or else the one asked for last. */
    public Language language(Params params) {
        Optional<Language> asked = params.choice("lang", Language.values(), Language::id);
        asked.ifPresent(language -> storage.put(LANGUAGE, language.name()));
        return asked.or(() -> Optional.ofNullable(storage.get(LANGUAGE)).map(Language::valueOf))
                .orElse(Language.JAVA);
    }

    /** For a page from which the user may add to the store: with a cookie they have a share of their own. */
    public void start() {
        storage.start();
    }

    /** Makes a maze's address open for anyone: if it does not fit in a link, the maze goes into the store. */
    public void keep(MazeSource source) {
        if (source instanceof MazeSource.Kept kept) {
            keep(KeptStore.Kind.MAZE, kept.packed().get());
        }
    }

    public void keep(KeptStore.Kind kind, byte[] bytes) {
        store.keep(kind, bytes, user());
    }

    public void keep(KeptStore.Kind kind, String id, byte[] bytes) {
        store.keep(kind, id, bytes, user());
    }

    /** The same for a drawing, which takes the place of the draft with the given digest. */
    public void keepDraft(MazeSource source, String replaced) {
        if (source instanceof MazeSource.Kept kept) {
            store.keepDraft(kept.packed().get(), user(), replaced);
        }
    }

    /** A digest, since whoever can read the store must not learn the cookie from it. */
    private String user() {
        String id = storage.id();
        return id == null ? KeptStore.ANONYMOUS : KeptStore.digest(id.getBytes(UTF_8));
    }

    public KeptStore store() {
        return store;
    }

    /** For a page that keeps texts of its own. It bounds them, and puts a version in their names. */
    public Storage storage() {
        return storage;
    }

    @Override
    public MazeSource kept(String id) {
        try {
            MazeLink.Header header = MazeLink.header(store.head(KeptStore.Kind.MAZE, id));
            KeptStore source = store; // a cached run may hold this maze's source, and must not hold the session
            return new MazeSource.Kept(id, header, () -> source.whole(KeptStore.Kind.MAZE, id));
        } catch (NotKept gone) {
            // If the user's last run was on this maze, forget it, or every visit would resume it and be refused again.
            if (place().filter(place -> place.run().all("kept").contains(id)).isPresent()) {
                storage.put(PLACE, null);
            }
            throw gone;
        }
    }
}
