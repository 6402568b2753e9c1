package clew.web.session;

import clew.run.cache.Capacity;
import clew.web.settings.Limits;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.DispatcherType;
import java.util.Objects;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.session.MapSessionRepository;
import org.springframework.session.Session;
import org.springframework.session.config.annotation.web.http.EnableSpringHttpSession;
import org.springframework.session.web.http.CookieSerializer;
import org.springframework.session.web.http.DefaultCookieSerializer;
import org.springframework.session.web.http.SessionRepositoryFilter;

@Configuration
@EnableSpringHttpSession
class SessionConfiguration {
    /** A session's own objects, beside its texts. */
    private static final int SESSION_BYTES = 640;

    @Bean
    CookieSerializer cookie() {
        DefaultCookieSerializer cookie = new DefaultCookieSerializer();
        cookie.setCookieName("clew-session");
        cookie.setUseBase64Encoding(false);
        return cookie;
    }

    /** A request with a body reaches its controller in a second dispatch, which Spring Boot's default would leave out. */
    @Bean
    FilterRegistrationBean<SessionRepositoryFilter<?>> sessionFilter(SessionRepositoryFilter<?> filter) {
        FilterRegistrationBean<SessionRepositoryFilter<?>> registration = new FilterRegistrationBean<>(filter);
        registration.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ASYNC, DispatcherType.ERROR);
        registration.setOrder(SessionRepositoryFilter.DEFAULT_ORDER);
        return registration;
    }

    /** In the heap. When that part of it is full, the sessions whose cookies come back least go first. */
    @Bean
    @Profile("!redis")
    MapSessionRepository sessions(Limits limits, Capacity capacity, MeterRegistry meters) {
        Cache<String, Session> sessions = Caffeine.newBuilder()
                .executor(Runnable::run)
                .expireAfterAccess(limits.sessions().timeout())
                .maximumWeight(capacity.sessions())
                .<String, Session>weigher((id, session) -> bytes(session))
                .build();
        Gauge.builder("clew.sessions", sessions::estimatedSize).register(meters);
        MapSessionRepository repository = new MapSessionRepository(sessions.asMap());
        repository.setDefaultMaxInactiveInterval(limits.sessions().timeout());
        return repository;
    }

    private static int bytes(Session session) {
        int bytes = SESSION_BYTES;
        for (String name : session.getAttributeNames()) {
            bytes += 2 * Objects.toString(session.getAttribute(name)).length();
        }
        return bytes;
    }
}
