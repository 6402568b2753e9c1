package clew.web.redis;

import clew.run.Busy;
import clew.run.store.CannotKeep;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.RedisLoadingException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** Keeps requests from each waiting for a Redis that does not answer: after a failure, one tries again every second. */
final class Breaker {
    private static final Logger LOG = LoggerFactory.getLogger(Breaker.class);
    private static final long PAUSE = Duration.ofSeconds(1).toNanos();

    private final AtomicLong nextTry = new AtomicLong();
    private final AtomicLong nextComplaint = new AtomicLong(System.nanoTime());
    private volatile boolean down;

    /** Throws {@link Busy} if Redis is down, and {@link CannotKeep} if it answers but refuses the command. */
    @CanIgnoreReturnValue
    <T> @Nullable T call(Supplier<@Nullable T> command) {
        if (down && !isDue(nextTry, PAUSE)) {
            throw unreachable();
        }
        try {
            T result = command.get();
            answered();
            return result;
        } catch (DataAccessException e) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            if (cause instanceof RedisCommandExecutionException && !(cause instanceof RedisLoadingException)) {
                throw refused(String.valueOf(cause.getMessage()));
            }
            nextTry.set(System.nanoTime() + PAUSE);
            if (!down) {
                down = true;
                LOG.warn("Redis does not answer: {}", cause.toString());
            }
            throw unreachable();
        }
    }

    /** A Redis that is full or read-only still answers reads, so this is no outage. */
    private CannotKeep refused(String reason) {
        answered();
        if (isDue(nextComplaint, Duration.ofMinutes(1).toNanos())) {
            LOG.warn("Redis refuses a command: {}", reason);
        }
        return reason.startsWith("OOM") ? CannotKeep.full() : CannotKeep.unwritable();
    }

    private void answered() {
        if (down) {
            down = false;
            LOG.info("Redis answers again.");
        }
    }

    /** True for one caller in each period. */
    private static boolean isDue(AtomicLong next, long period) {
        long due = next.get();
        return System.nanoTime() - due >= 0 && next.compareAndSet(due, System.nanoTime() + period);
    }

    private static Busy unreachable() {
        return new Busy("This is too large for a link, and the store that keeps such things does not answer.");
    }
}
