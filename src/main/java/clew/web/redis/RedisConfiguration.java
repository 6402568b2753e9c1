package clew.web.redis;

import clew.run.store.BlobStore;
import clew.web.settings.Limits;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import java.time.Duration;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.serializer.JacksonJsonRedisSerializer;
import org.springframework.data.redis.serializer.RedisSerializer;
import org.springframework.session.Session;
import org.springframework.session.SessionRepository;
import org.springframework.session.data.redis.RedisSessionRepository;

@Configuration
@Profile("redis")
class RedisConfiguration {
    static final String NAMESPACE = "clew:v1";

    private final Breaker breaker = new Breaker();

    /** Lettuce's own delay doubles up to half a minute, during which a Redis that is back would go unused. */
    @Bean
    ClientResourcesBuilderCustomizer reconnectSoon() {
        return resources -> resources.reconnectDelay(Delay.constant(Duration.ofMillis(500)));
    }

    @Bean
    LettuceClientOptionsBuilderCustomizer failAtOnceWhileDisconnected() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS);
    }

    /** Values are plain JSON, so that what is stored does not depend on a Java class. */
    @Bean
    @SuppressWarnings("unchecked") // the repository's own type of session is not public
    SessionRepository<Session> sessions(RedisConnectionFactory connections, Limits limits) {
        RedisSessionRepository repository =
                new RedisSessionRepository(template(connections, new JacksonJsonRedisSerializer<>(Object.class)));
        repository.setRedisKeyNamespace(NAMESPACE);
        repository.setDefaultMaxInactiveInterval(limits.sessions().timeout());
        OptionalSessions sessions =
                new OptionalSessions((SessionRepository<Session>) (SessionRepository<?>) repository, breaker);
        sessions.findById("none"); // connects now, so that the first user need not wait for it
        return sessions;
    }

    @Bean
    BlobStore blobs(RedisConnectionFactory connections, Limits limits) {
        return new RedisStore(
                template(connections, RedisSerializer.byteArray()),
                breaker,
                limits.store().timeout());
    }

    private static <V> RedisTemplate<String, V> template(
            RedisConnectionFactory connections, RedisSerializer<V> values) {
        RedisTemplate<String, V> template = new RedisTemplate<>();
        template.setConnectionFactory(connections);
        template.setKeySerializer(RedisSerializer.string());
        template.setHashKeySerializer(RedisSerializer.string());
        template.setDefaultSerializer(values);
        template.afterPropertiesSet();
        return template;
    }
}
