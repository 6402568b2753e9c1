package clew.web.lease;

import clew.format.MazeReader;
import clew.run.cache.Admission;
import clew.run.cache.Capacity;
import clew.run.cache.Jobs;
import clew.run.cache.Lease;
import clew.trace.Budget;
import clew.web.settings.Limits;
import jakarta.servlet.DispatcherType;
import java.util.Objects;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;

@Configuration
class LeaseConfiguration {
    /** One in this many of the server's threads is kept free of requests that wait long. */
    private static final int KEPT_FREE = 5;

    @Bean
    Capacity capacity() {
        return new Capacity(Runtime.getRuntime().maxMemory());
    }

    @Bean
    Admission admission(Capacity capacity, Limits limits, @Value("${server.tomcat.threads.max}") int threads) {
        int processors = Runtime.getRuntime().availableProcessors();
        int heavyJobs = Objects.requireNonNullElse(limits.heavy().jobs(), Math.max(1, processors - 1));
        return new Admission(
                capacity,
                new Admission.Quota(processors, heavyJobs, limits.heavy().patience(), threads - threads / KEPT_FREE));
    }

    @Bean
    FilterRegistrationBean<LeaseFilter> leaseFilter(Admission admission, Capacity capacity, Limits limits) {
        Jobs jobs = new Jobs(new Budget(limits.steps(), limits.trace().toBytes()), capacity);
        int uploadLimit = (int) Math.min(MazeReader.MAX_BYTES, limits.upload().toBytes());
        var registration = new FilterRegistrationBean<>(new LeaseFilter(() -> new Lease(admission, jobs), uploadLimit));
        registration.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ASYNC);
        // Before the filters that wrap the request, such as the session's, since they must run when the body has
        // arrived.
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE + 20);
        return registration;
    }
}
