package clew;

import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication
@ConfigurationPropertiesScan
public class ClewApplication {
    public static void main(String[] args) {
        Thread.setDefaultUncaughtExceptionHandler(ClewApplication::threadDied);
        SpringApplication.run(ClewApplication.class, args);
    }

    /** A server whose own threads die for lack of memory would hang. If it ends, its host can start it again. */
    static void threadDied(Thread thread, Throwable cause) {
        try {
            LoggerFactory.getLogger(ClewApplication.class).error("The thread {} died", thread.getName(), cause);
        } finally {
            if (cause instanceof OutOfMemoryError) {
                Runtime.getRuntime().halt(3);
            }
        }
    }
}
