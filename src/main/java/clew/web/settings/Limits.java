package clew.web.settings;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.unit.DataSize;

/** The settings under clew.limits; application.properties holds their defaults, and docs/deploying.md their meaning. */
@ConfigurationProperties("clew.limits")
public record Limits(int steps, DataSize trace, DataSize upload, Heavy heavy, Sessions sessions, Store store) {
    /** Without a number of jobs, it follows the processors. */
    public record Heavy(@Nullable Integer jobs, Duration patience) {}

    public record Sessions(Duration timeout) {}

    public record Store(DataSize size, Duration timeout) {}
}
