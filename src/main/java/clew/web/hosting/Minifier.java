package clew.web.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/**
 * Sends Clew's scripts and styles without their indents, and without the comments that begin a line. Those are a
 * third of the compressed bytes. Every line keeps its number, so that an error in the browser points at the source.
 */
final class Minifier implements ResourceTransformer {
    private static final Pattern OWN_FILE = Pattern.compile("[\\w-]+\\.(js|css)");
    private static final Pattern UNNEEDED = Pattern.compile("(?sm)^ *(?:/\\*.*?\\*/|//[^\\n]*)|^ +");

    static String minify(String source) {
        return UNNEEDED.matcher(source).replaceAll(found -> found.group().replaceAll("[^\\n]", ""));
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource resource, ResourceTransformerChain chain)
            throws IOException {
        if (!OWN_FILE.matcher(String.valueOf(resource.getFilename())).matches()) {
            return resource;
        }
        return new TransformedResource(
                resource, minify(resource.getContentAsString(UTF_8)).getBytes(UTF_8));
    }
}
