package clew.web.hosting;

import clew.run.store.BlobStore;
import clew.run.store.FolderStore;
import clew.run.store.KeptStore;
import clew.web.settings.Limits;
import java.nio.file.Path;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.config.FixedDelayTask;

@Configuration
@EnableScheduling
class StoreConfiguration {
    private static final Duration BETWEEN_SWEEPS = Duration.ofDays(1);

    @Bean
    KeptStore store(BlobStore blobs, Limits limits) {
        return new KeptStore(
                blobs, limits.store().size().toBytes(), limits.store().timeout());
    }

    @Bean
    @Profile("!redis")
    FolderStore folder(@Value("${clew.data}") String folder, Limits limits) {
        return new FolderStore(
                Path.of(folder), limits.store().size().toBytes(), limits.store().timeout());
    }

    @Bean
    @Profile("!redis")
    SchedulingConfigurer sweeps(FolderStore folder) {
        return tasks -> tasks.addFixedDelayTask(new FixedDelayTask(folder::sweep, BETWEEN_SWEEPS, BETWEEN_SWEEPS));
    }
}
