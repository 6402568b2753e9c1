package clew.web.hosting;

import clew.run.cache.Admission;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.observation.ObservationPredicate;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class Metrics {
    /** Requests are timed only if somebody can read the figures. */
    @Bean
    ObservationPredicate onlyWhenServed(@Value("${management.server.port}") int port) {
        return (name, context) -> port >= 0;
    }

    @Bean
    MeterBinder runMeters(Admission admission) {
        return registry -> {
            FunctionCounter.builder("clew.computed", admission, Admission::computed)
                    .register(registry);
            Gauge.builder("clew.cache", admission::cachedBytes)
                    .baseUnit("bytes")
                    .register(registry);
            Gauge.builder("clew.leased", admission::leasedBytes)
                    .baseUnit("bytes")
                    .register(registry);
            Gauge.builder("clew.heavy.jobs", admission::heavyJobs).register(registry);
        };
    }
}
