package clew.web.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.run.store.BlobStore;
import clew.run.store.CannotKeep;
import java.time.Duration;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.RedisTemplate;

/** A key for each entry, which expires when it has been unused for the timeout. */
record RedisStore(RedisTemplate<String, byte[]> redis, Breaker breaker, Duration timeout) implements BlobStore {
    /** Entries may fill this part of Redis's memory. The rest is for sessions, so that Redis has no cause to evict. */
    private static final double SHARE = 0.8;

    @Override
    public byte @Nullable [] read(String name, int length) {
        RedisCallback<byte[]> range =
                connection -> connection.stringCommands().getRange(key(name).getBytes(UTF_8), 0, length - 1L);
        byte[] bytes = breaker.call(() -> redis.execute(range));
        return bytes == null || bytes.length == 0 ? null : bytes;
    }

    @Override
    public void write(String name, byte[] bytes) {
        RedisCallback<Properties> info =
                connection -> connection.serverCommands().info("memory");
        Properties memory = Objects.requireNonNull(breaker.call(() -> redis.execute(info)));
        long max = Long.parseLong(memory.getProperty("maxmemory", "0"));
        if (max > 0 && Long.parseLong(memory.getProperty("used_memory", "0")) + bytes.length > SHARE * max) {
            throw CannotKeep.full();
        }
        breaker.call(() -> {
            redis.opsForValue().set(key(name), bytes, timeout);
            return true;
        });
    }

    @Override
    public boolean renew(String name) {
        try {
            return Boolean.TRUE.equals(breaker.call(() -> redis.expire(key(name), timeout)));
        } catch (CannotKeep readOnly) {
            return read(name, 1) != null;
        }
    }

    @Override
    public void delete(String name) {
        try {
            breaker.call(() -> redis.delete(key(name)));
        } catch (CannotKeep readOnly) {
            // It expires by itself.
        }
    }

    private static String key(String name) {
        return RedisConfiguration.NAMESPACE + ":" + name.replace('/', ':');
    }
}
