package clew.web.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;
import org.thymeleaf.spring6.SpringTemplateEngine;

/**
 * Serves styles, scripts and icons under /assets/VERSION, to be cached for good, and points the templates' links there.
 * One version covers them all, because scripts import each other by relative paths.
 */
@Configuration
public class Assets implements WebMvcConfigurer {
    public static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();
    private static final List<String> PATHS =
            List.of("/css/", "/js/", "/fonts/", "/webjars/", "/icon.svg", "/clew.css");

    /** Where the fonts' jars keep them. The versions are those in pom.xml. */
    private static final List<String> FONTS = List.of(
            "classpath:/META-INF/resources/_static/inter/5.2.5/files/",
            "classpath:/META-INF/resources/webjars/fontsource__jetbrains-mono/4.5.11/files/");

    private final String prefix;

    Assets(ResourcePatternResolver resources, SpringTemplateEngine templates) throws IOException {
        this.prefix = "/assets/" + version(resources);
        templates.setLinkBuilder(new Links(prefix));
    }

    private static String version(ResourcePatternResolver resources) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        all.write((StyleSheet.RULES + FONTS).getBytes(UTF_8));
        for (String pattern : List.of("static/**/*.*", "META-INF/resources/webjars/**/htmx.min.js")) {
            Resource[] files = resources.getResources("classpath*:" + pattern);
            Arrays.sort(files, Comparator.comparing(Resource::getDescription));
            for (Resource file : files) {
                all.write(String.valueOf(file.getFilename()).getBytes(UTF_8));
                all.write(file.getContentAsByteArray());
            }
        }
        return DigestUtils.md5DigestAsHex(all.toByteArray()).substring(0, 12);
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        Map.of("/**", "static/", "/webjars/**", "META-INF/resources/webjars/")
                .forEach((path, folder) -> registry.addResourceHandler(prefix + path)
                        .addResourceLocations("classpath:/" + folder)
                        .setCacheControl(FOR_GOOD)
                        .resourceChain(true)
                        .addTransformer(new Minifier()));
        registry.addResourceHandler(prefix + "/fonts/**")
                .addResourceLocations(FONTS.toArray(String[]::new))
                .setCacheControl(FOR_GOOD);
    }

    private static final class Links extends StandardLinkBuilder {
        private final String prefix;

        Links(String prefix) {
            this.prefix = prefix;
        }

        @Override
        protected String computeContextPath(IExpressionContext context, String base, Map<String, Object> parameters) {
            String root = super.computeContextPath(context, base, parameters);
            return PATHS.stream().anyMatch(base::startsWith) ? root + prefix : root;
        }
    }
}
