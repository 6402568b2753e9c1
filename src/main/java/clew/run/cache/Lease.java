package clew.run.cache;

import clew.Refusal;
import clew.format.MazeReader;
import clew.format.mask.PictureMask;
import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemInput;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.Playable;
import clew.run.compare.Comparison;
import clew.run.compare.Race;
import clew.run.problem.KnownProblem;
import clew.run.replay.Indexer;
import clew.run.replay.Replay;
import clew.run.store.NotKept;
import clew.solve.Solution;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One request's way to every maze, trace and large answer. It is counted from the request's first byte until the
 * answer's last byte is sent.
 *
 * <p>A method that gives something waits for a turn, and throws {@link Busy} if none comes. It first lets go of what the
 * lease gave before, so the caller must not keep that.
 */
public final class Lease implements AutoCloseable {
    /** The server's own buffers for a request that is still arriving or being sent. */
    private static final long CONNECTION_BYTES = 96 << 10;

    /** An answer this small is not worth a 503. The number of threads bounds how many there are. */
    private static final long SMALL_ANSWER = 64 << 10;

    private final Admission admission;
    private final Jobs jobs;
    private final Claim claim = new Claim();

    public Lease(Admission admission, Jobs jobs) {
        this.admission = admission;
        this.jobs = jobs;
    }

    /** A run with its steps. */
    public Replay replay(Playable playable, Footprint answer) {
        return quickOrInFull(jobs.replay(playable), playable.size(), answer);
    }

    /** A run with its steps and one of its indexes. */
    public Replay indexed(Playable playable, Indexer<?> indexer, Footprint answer) {
        Optional<Replay> ready = Optional.of(replay(playable, answer));
        long room = roomToIndex(ready.get(), indexer);
        // If the index must still be built, drop the reference to the run: the lease does not count its memory while it
        // waits for a second turn.
        ready = ready.filter(replay -> room == 0);
        return ready.orElseGet(() -> {
            Replay replay = replay(playable, answer.plus(room));
            replay.build(indexer);
            admission.recount(claim, replay.bytes());
            return replay;
        });
    }

    /**
     * The bytes needed to build the index, or 0 if it is built already. A small result may grow enough to move to the
     * account for large ones, so room for the result itself is included.
     */
    private static long roomToIndex(Replay replay, Indexer<?> indexer) {
        return replay.index(indexer).isPresent()
                ? 0
                : indexer.workingBytes(replay) + Math.min(replay.bytes(), Admission.LIGHT_BYTES);
    }

    /** The runs of a comparison. */
    public Race race(Comparison comparison, Footprint answer) {
        return quickOrInFull(jobs.race(comparison), comparison.maze().source().cells(), answer);
    }

    /** The solver's result, from a run that records nothing. */
    public Solution solution(Address address, Footprint answer) {
        return quickOrInFull(jobs.solution(address), address.maze().source().cells(), answer);
    }

    public Maze maze(MazeAddress address, Footprint answer) {
        return quickOrInFull(jobs.maze(address), address.source().cells(), answer);
    }

    /** The maze in a file. */
    public Reading read(byte[] file, ReadOptions options) {
        admit(Footprint.reading(file));
        return MazeReader.read(file, options);
    }

    /** The input of a well-known problem. */
    public ProblemInput read(byte[] file, ReadOptions options, KnownProblem known, ChosenEnds ends) {
        admit(Footprint.reading(file));
        return MazeReader.read(file, options, known.legend(), ends);
    }

    /** The mask that an image file shows. */
    public PictureMask mask(byte[] file) {
        admit(Footprint.reading(file));
        return PictureMask.read(file);
    }

    /** Waits for a turn and for the memory of an answer that needs no maze or run. */
    public void admit(Footprint answer) {
        require(answer.bytes(0), null);
        admission.enter(claim, null, answer.bytes(0), answer.isSlow());
    }

    /** Only running an algorithm tells how slow it is. So it is tried as light work, and done as heavy work if that fails. */
    private <T> T quickOrInFull(Jobs.Attempts<T> attempts, int cells, Footprint answer) {
        for (Job<Optional<T>> trial : attempts.trials()) {
            if (trial.slow() || trial.peak() <= Admission.LIGHT_BYTES) {
                Optional<T> result = obtain(trial, cells, answer);
                if (result.isPresent()) {
                    return result.get();
                }
            }
        }
        return obtain(attempts.inFull(), cells, answer);
    }

    @SuppressWarnings("unchecked") // a key begins with the kind of job, which decides the type of its result
    private <T> T obtain(Job<T> job, int cells, Footprint answer) {
        long answerBytes = answer.bytes(cells);
        require(Math.max(job.peak(), answerBytes), null);
        admission.enter(claim, job, answerBytes, answer.isSlow());
        if (claim.entry == null) {
            compute(job);
        }
        Memory.Entry entry = Objects.requireNonNull(claim.entry);
        if (entry.value instanceof Refusal refusal) {
            throw refusal;
        }
        require(answerBytes, entry);
        return (T) entry.value;
    }

    private <T> void compute(Job<T> job) {
        try {
            T result = job.compute().get();
            admission.publish(claim, result, job.bytes().applyAsLong(result));
        } catch (NotKept gone) {
            throw gone; // its file may be opened again at any moment
        } catch (Refusal refusal) {
            // The refusal is cached, since everyone who is waiting would get the same one, and it may have taken long
            // to find.
            admission.publish(claim, refusal, 8 << 10);
        }
    }

    private void require(long bytes, Memory.@Nullable Entry beside) {
        if (bytes > Admission.LIGHT_BYTES && bytes > admission.largest(beside)) {
            throw admission.capacity.refusal(bytes + (beside == null ? 0 : beside.bytes));
        }
    }

    /** Counts a buffer of this size for the request's body. False if there is no room for it. */
    public boolean receiving(int bytes) {
        TransferKind kind = bytes > SMALL_ANSWER ? TransferKind.LARGE : TransferKind.SMALL;
        return admission.holdUpload(claim, CONNECTION_BYTES + bytes, kind);
    }

    /**
     * Counts a buffer of this size, through which a refused body is read and thrown away. False if there is no room
     * even for that.
     */
    public boolean dropping(int bytes) {
        return admission.holdUpload(claim, CONNECTION_BYTES + bytes, TransferKind.REFUSED);
    }

    /** Counts the answer so far, in case it outgrows its footprint or has none. False if there is no room for it. */
    public boolean writing(long bytes) {
        return bytes <= SMALL_ANSWER || admission.holdAtLeast(claim, CONNECTION_BYTES + bytes);
    }

    /** Lets go of all but the bytes that are still to be sent. False if there is no room to count even those. */
    public boolean sending(long bytes) {
        boolean counted = admission.holdAtLeast(claim, CONNECTION_BYTES + bytes);
        admission.leave(claim, CONNECTION_BYTES + bytes);
        return counted;
    }

    @Override
    public void close() {
        admission.leave(claim, 0);
    }
}
