package clew.web.hosting;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** What application.properties cannot say to Tomcat. */
@Component
class TomcatSettings implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final DataSize headers;

    TomcatSettings(@Value("${server.max-http-request-header-size}") DataSize headers) {
        this.headers = headers;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new Unreadable()));
        factory.addEngineValves(new NoWaitForBody());
        // Every open connection holds these, and each browser in a hall opens six.
        factory.addConnectorCustomizers(connector -> {
            connector.setProperty("socket.appReadBufSize", "2048");
            connector.setProperty("socket.appWriteBufSize", "4096");
        });
    }

    /** Closes the connection after answering a request whose body was not read, where Tomcat would wait for the rest. */
    private static final class NoWaitForBody extends ValveBase {
        NoWaitForBody() {
            super(true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            getNext().invoke(request, response);
            boolean hasBody =
                    request.getContentLengthLong() > 0 || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
            if (hasBody && !request.isAsync() && !request.getCoyoteRequest().isFinished()) {
                request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            }
        }
    }

    /** Explains a request that Tomcat refuses before Clew sees it. */
    private final class Unreadable extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable cause) {
            if (response.getStatus() != 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
                return;
            }
            response.setContentType("text/plain;charset=UTF-8");
            response.setHeader("X-Content-Type-Options", "nosniff");
            try {
                Writer writer = response.getReporter();
                if (writer != null) {
                    writer.write("Clew cannot read this request. Its address is too long, or holds a character that"
                            + " must be percent-encoded. An address and its headers take at most "
                            + headers.toKilobytes() + " KB, and a maze in a link at most 6,000 characters."
                            + " Open a larger maze as a file.\n");
                    response.finishResponse();
                }
            } catch (IOException clientLeft) {
                // Nobody is there to be told.
            }
        }
    }
}
