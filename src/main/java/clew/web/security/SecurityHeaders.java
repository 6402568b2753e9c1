package clew.web.security;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class SecurityHeaders extends OncePerRequestFilter {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'";

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader(
                "Content-Security-Policy", POLICY + (Embedding.isPage(request) ? "" : "; frame-ancestors 'none'"));
        response.setHeader("X-Content-Type-Options", "nosniff");
        // A drawn maze makes a long address, and Tomcat has room for it only once among a request's headers.
        response.setHeader("Referrer-Policy", "strict-origin");
        // An answer may depend on the session or on a seed just picked, so no proxy may keep one that does not say
        // otherwise.
        response.setHeader(HttpHeaders.CACHE_CONTROL, "private, no-cache");
        // A recording's address is all that keeps it private.
        if (Objects.toString(request.getQueryString(), "").contains("recording=")) {
            response.setHeader("X-Robots-Tag", "noindex, nofollow");
        }
        chain.doFilter(request, response);
    }
}
