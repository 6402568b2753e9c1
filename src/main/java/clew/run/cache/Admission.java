package clew.run.cache;

import clew.run.Busy;
import clew.run.cache.Capacity.Account;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a request may work. It gets its turn when a processor's time and all the memory that it needs are free
 * at once. Until then it holds neither, so no two requests can wait for each other.
 */
public final class Admission {
    /** Work that needs more than this is heavy. */
    static final long LIGHT_BYTES = 10 << 20;

    /** Seeking in a result larger than this can take longer than light work should. */
    private static final long SMALL_RESULT = 1 << 20;

    private static final long INSTANT_BYTES = 128 << 10;

    private static final Duration LIGHT_PATIENCE = Duration.ofSeconds(30);

    /** Each tier has turns of its own, so that quick work never queues behind slow work. */
    enum Tier {
        /** One step of a small run that is cached. Queueing for a turn would cost more than the step. */
        INSTANT,
        /** Small mazes: a few milliseconds. */
        LIGHT,
        /** A step or a page of a large run that is cached. */
        SEEK,
        /** Computing a large or slow run, or making a large answer. */
        HEAVY
    }

    /**
     * How much work is taken on.
     *
     * @param heavyJobs how many heavy jobs run at once
     * @param patience how long a heavy job waits for its turn
     * @param waiting how many requests may be in a wait that can be long, each on a thread of the server
     */
    public record Quota(int processors, int heavyJobs, Duration patience, int waiting) {}

    /** What a claim would need if its turn came now. That changes as results enter and leave the cache. */
    private record Need(Tier tier, Account account, long bytes, Memory.@Nullable Entry cached) {}

    final Capacity capacity;
    private final Quota quota;
    private final Memory memory;
    private final ReentrantLock lock = new ReentrantLock();
    private final Set<Claim> queue = new LinkedHashSet<>();
    private final Set<String> computing = new HashSet<>();
    private final Map<Tier, Integer> running = new EnumMap<>(Tier.class);
    private int longWaits;
    private long computed;

    public Admission(Capacity capacity, Quota quota) {
        this.capacity = capacity;
        this.quota = quota;
        this.memory = new Memory(capacity);
    }

    /**
     * Ends the claim's last turn and waits for its next, or throws {@link Busy}. If the claim then has no entry, its
     * holder computes the job and hands the result to {@link #publish}.
     */
    void enter(Claim claim, @Nullable Job<?> job, long answerBytes, boolean slowAnswer) {
        lock.lock();
        try {
            endTurn(claim, 0);
            claim.job = job;
            claim.answerBytes = answerBytes;
            claim.slowAnswer = slowAnswer;
            claim.waitingSince = System.nanoTime();
            queue.add(claim);
            dispatch();
            if (claim.tier == null) {
                await(claim);
            }
        } finally {
            queue.remove(claim);
            claim.job = null;
            lock.unlock();
        }
    }

    private void await(Claim claim) {
        // A wait for a light turn is always short. Other waits are limited, to leave threads for light work.
        Need first = need(claim);
        int longWait = first.tier == Tier.LIGHT && fits(first) ? 0 : 1;
        if (longWaits + longWait > quota.waiting) {
            throw new Busy();
        }
        Condition granted = lock.newCondition();
        claim.granted = granted;
        longWaits += longWait;
        try {
            while (claim.tier == null) {
                long patience = (need(claim).tier == Tier.HEAVY ? quota.patience : LIGHT_PATIENCE).toNanos();
                long left = isFollowing(claim) ? patience : claim.waitingSince + patience - System.nanoTime();
                if (left <= 0) {
                    throw new Busy();
                }
                granted.awaitNanos(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Busy();
        } finally {
            longWaits -= longWait;
        }
    }

    /** Whether another request is computing what this one wants. */
    private boolean isFollowing(Claim claim) {
        return claim.job != null && computing.contains(claim.job.key());
    }

    private Need need(Claim claim) {
        Job<?> job = claim.job;
        Memory.Entry cached = job == null ? null : memory.find(job.key());
        long bytes = claim.answerBytes;
        boolean slow = claim.slowAnswer;
        if (job != null && cached == null) {
            bytes = Math.max(job.peak(), job.kept() + bytes);
            slow |= job.slow();
        }
        if (slow || bytes > LIGHT_BYTES) {
            return new Need(Tier.HEAVY, Account.LARGE, Math.min(bytes, largest(cached)), cached);
        }
        Tier tier = Tier.LIGHT;
        if (cached != null && cached.account == Account.LARGE) {
            tier = Tier.SEEK;
        } else if (cached != null && bytes <= INSTANT_BYTES) {
            tier = Tier.INSTANT;
        }
        return new Need(tier, Account.SMALL, bytes, cached);
    }

    /**
     * The most memory that a heavy job could ever get while this cached entry is in use. A request that turns out to
     * need more is refused when its turn comes.
     */
    long largest(Memory.@Nullable Entry entry) {
        return capacity.of(Account.LARGE) - (entry != null && entry.account == Account.LARGE ? entry.bytes : 0);
    }

    private boolean fits(Need need) {
        return memory.fits(need.account, need.bytes, need.cached);
    }

    /**
     * Gives a turn to every waiting claim that can have one. Heavy work comes last, or it would evict a cached result
     * that other requests are still waiting to read.
     */
    private void dispatch() {
        for (Tier tier : Tier.values()) {
            for (Iterator<Claim> each = queue.iterator(); each.hasNext() && hasTurn(tier); ) {
                Claim claim = each.next();
                Need need = need(claim);
                if (need.tier == tier && !isFollowing(claim) && fits(need)) {
                    each.remove();
                    grant(claim, need);
                }
            }
        }
    }

    private boolean hasTurn(Tier tier) {
        int turns = switch (tier) {
            case INSTANT -> Integer.MAX_VALUE;
            case LIGHT -> 2 * quota.processors + 2;
            case SEEK -> quota.processors + 1;
            case HEAVY -> quota.heavyJobs;
        };
        return running.getOrDefault(tier, 0) < turns;
    }

    private void grant(Claim claim, Need need) {
        running.merge(need.tier, 1, Integer::sum);
        claim.tier = need.tier;
        claim.entry = need.cached;
        if (need.cached != null) {
            memory.pin(need.cached);
        } else if (claim.job != null) {
            claim.computing = claim.job.key();
            computing.add(claim.computing);
        }
        claim.account = need.account;
        hold(claim, need.bytes);
        if (claim.granted != null) {
            claim.granted.signal();
        }
    }

    private void hold(Claim claim, long bytes) {
        memory.add(claim.account, bytes - claim.bytes);
        claim.bytes = bytes;
    }

    /** Caches what the claim has computed. From here on it holds that, and the room for its answer. */
    void publish(Claim claim, Object value, long bytes) {
        locked(() -> {
            String key = Objects.requireNonNull(claim.computing);
            hold(claim, Math.max(0, Math.min(claim.answerBytes, claim.bytes - bytes)));
            claim.entry = memory.put(key, value, bytes, bytes <= SMALL_RESULT ? Account.SMALL : claim.account);
            computed++;
            stopComputing(claim);
            dispatch();
            return true;
        });
    }

    /**
     * Records that the claim's cached entry has grown to this size. The growth is paid for out of the bytes that the
     * claim holds.
     */
    void recount(Claim claim, long bytes) {
        locked(() -> {
            Memory.Entry entry = Objects.requireNonNull(claim.entry);
            boolean moves = bytes > SMALL_RESULT && entry.account == Account.SMALL && claim.account == Account.LARGE;
            hold(claim, Math.max(0, claim.bytes - (moves ? bytes : Math.max(0, bytes - entry.bytes))));
            memory.resize(entry, bytes, moves ? Account.LARGE : entry.account);
            dispatch();
            return true;
        });
    }

    private void stopComputing(Claim claim) {
        if (claim.computing != null) {
            // The time spent waiting for a job that was under way does not count against a request's patience.
            queue.stream()
                    .filter(other -> other.job != null && other.job.key().equals(claim.computing))
                    .forEach(other -> other.waitingSince = System.nanoTime());
            computing.remove(claim.computing);
            claim.computing = null;
        }
    }

    /** Makes the claim hold at least this much, if there is room now. */
    boolean holdAtLeast(Claim claim, long bytes) {
        return locked(() -> {
            boolean fits = bytes <= claim.bytes || bytes - claim.bytes <= memory.free(claim.account);
            if (fits && bytes > claim.bytes) {
                hold(claim, bytes);
            }
            return fits;
        });
    }

    /** Counts this much for a request's body in all, if there is room. */
    boolean holdUpload(Claim claim, long bytes, TransferKind kind) {
        return locked(() -> {
            long more = bytes - claim.uploadBytes;
            boolean fits = more <= 0 || more <= roomFor(kind);
            if (fits) {
                memory.add(Account.TRANSFERS, more);
                claim.uploadBytes = bytes;
            }
            return fits;
        });
    }

    private long roomFor(TransferKind kind) {
        return memory.free(Account.TRANSFERS) - kind.mustLeave(capacity.of(Account.TRANSFERS));
    }

    /** Releases the claim's turn and memory, except for {@code bytesKept}. */
    void leave(Claim claim, long bytesKept) {
        locked(() -> {
            if (claim.tier == null && claim.bytes == 0 && claim.uploadBytes == 0) {
                return false;
            }
            memory.add(Account.TRANSFERS, -claim.uploadBytes);
            claim.uploadBytes = 0;
            endTurn(claim, bytesKept);
            // The answer's bytes move to the account for transfers if there is room there, so that the next heavy job,
            // which may need its whole account, does not wait for a slow download.
            long sending = claim.bytes;
            if (claim.account == Account.LARGE && sending <= roomFor(TransferKind.LARGE)) {
                hold(claim, 0);
                claim.account = Account.TRANSFERS;
                hold(claim, sending);
            }
            dispatch();
            return true;
        });
    }

    private void endTurn(Claim claim, long bytesKept) {
        stopComputing(claim);
        hold(claim, Math.min(claim.bytes, bytesKept));
        if (claim.entry != null) {
            memory.unpin(claim.entry);
            claim.entry = null;
        }
        if (claim.tier != null) {
            running.merge(claim.tier, -1, Integer::sum);
            claim.tier = null;
        }
    }

    /** How many results have been computed. */
    public long computed() {
        return locked(() -> computed);
    }

    /** The bytes that leases hold. */
    public long leasedBytes() {
        return locked(memory::used);
    }

    /** The bytes of cached results that nobody is using. */
    public long cachedBytes() {
        return locked(memory::idle);
    }

    /** The heavy jobs that are running or waiting. */
    public long heavyJobs() {
        return locked(() -> running.getOrDefault(Tier.HEAVY, 0)
                + queue.stream().filter(claim -> need(claim).tier == Tier.HEAVY).count());
    }

    @CanIgnoreReturnValue
    private <T> T locked(Supplier<T> action) {
        lock.lock();
        try {
            return action.get();
        } finally {
            lock.unlock();
        }
    }
}
