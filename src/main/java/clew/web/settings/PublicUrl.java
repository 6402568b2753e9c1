package clew.web.settings;

import clew.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The address at which pupils reach Clew, for links that leave the browser: QR codes and shared links. */
@Component
public class PublicUrl {
    /** Hosts that mean "this machine" to whichever device follows them. */
    private static final Pattern LOCAL =
            Pattern.compile("(?i)(.+\\.)?localhost\\.?|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[[0:]+1?]");

    private final Optional<String> configured;

    PublicUrl(@Value("${clew.public-url:}") String setting) {
        this.configured = setting.isBlank()
                ? Optional.empty()
                : Optional.of(tidy(setting)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "CLEW_PUBLIC_URL must be an address such as https://school.example/mazes, not "
                                        + setting)));
    }

    /** The setting, with no slash at its end. */
    public Optional<String> configured() {
        return configured;
    }

    /**
     * The setting, or else the address by which this request came. It is ASCII with no double quote, backslash or blank,
     * whatever the headers held.
     */
    public String of(HttpServletRequest request) {
        return find(request)
                .map(address -> URI.create(address).toASCIIString())
                .orElseThrow(
                        () -> new Refusal(
                                "Clew cannot tell its own address from this request. Whoever runs it can set CLEW_PUBLIC_URL."));
    }

    /** The setting, or else the address by which this request came; empty if no other device could follow that. */
    public Optional<String> reachable(HttpServletRequest request) {
        return find(request).filter(address -> !isLocal(address));
    }

    private Optional<String> find(HttpServletRequest request) {
        return configured.or(() -> tidy(
                ServletUriComponentsBuilder.fromContextPath(request).build().toUriString()));
    }

    /** An address as a teacher types it. */
    public static String typed(String text) {
        String address = tidy(text.contains("://") ? text : "http://" + text)
                .orElseThrow(() -> new Refusal(
                        "Clew's address must look like https://school.example/mazes or 192.168.1.20:8080."));
        if (isLocal(address)) {
            throw new Refusal("No phone can reach " + URI.create(address).getHost()
                    + ". Give this computer's name or number on the school's network.");
        }
        return address;
    }

    /** Without any query, which an address that was copied from the browser would have. */
    private static Optional<String> tidy(String text) {
        try {
            URI uri = new URI(text.strip());
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            return scheme.matches("https?") && uri.getHost() != null && uri.getRawUserInfo() == null
                    ? Optional.of(scheme + "://" + uri.getRawAuthority()
                            + uri.getRawPath().replaceAll("/+$", ""))
                    : Optional.empty();
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    private static boolean isLocal(String address) {
        return LOCAL.matcher(URI.create(address).getHost()).matches();
    }
}
