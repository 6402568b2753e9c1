package clew.web.hosting;

import jakarta.servlet.http.HttpServletRequest;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Collections;
import java.util.regex.Pattern;
import org.apache.catalina.util.NetMaskSet;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ForwardedHeaderFilter;

/** Believes the X-Forwarded headers only from a proxy's address, and only if the prefix is a plain path. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 30)
class TrustedProxies extends ForwardedHeaderFilter {
    /** A browser takes a path that begins with two slashes, or a slash and a backslash, for another host. */
    private static final Pattern PREFIX = Pattern.compile("(/[\\w~%@+=-][\\w.~%@+=-]*+)*+/?");

    private final NetMaskSet proxies;

    TrustedProxies(@Value("${clew.trusted-proxies}") String networks) {
        super(false);
        setUseForwardedPrefix(true);
        setRelativeRedirects(true);
        this.proxies = NetMaskSet.parse(networks);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return super.shouldNotFilter(request) || !isProxy(request.getRemoteAddr()) || !hasPlainPrefix(request);
    }

    private boolean isProxy(String address) {
        try {
            return proxies.contains(address);
        } catch (UnknownHostException notAnAddress) {
            return false;
        }
    }

    /** Each proxy in a chain may add a prefix of its own. */
    private static boolean hasPlainPrefix(HttpServletRequest request) {
        return Collections.list(request.getHeaders("X-Forwarded-Prefix")).stream()
                .flatMap(header -> Arrays.stream(header.split(",", -1)))
                .allMatch(prefix -> PREFIX.matcher(prefix.strip()).matches());
    }
}
