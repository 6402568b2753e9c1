package clew.web;

import clew.run.store.KeptStore;
import clew.web.settings.Limits;
import clew.web.settings.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration
class WebConfiguration implements WebMvcConfigurer {
    private final KeptStore store;
    private final PublicUrl publicUrl;
    private final long keptDays;

    WebConfiguration(KeptStore store, PublicUrl publicUrl, Limits limits) {
        this.store = store;
        this.publicUrl = publicUrl;
        this.keptDays = limits.store().timeout().toDays();
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new RequestArguments(store));
    }

    /** Gives every template the settings that pages speak of. */
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                request.setAttribute("publicUrl", publicUrl.configured().orElse(null));
                request.setAttribute("keptDays", keptDays);
                return true;
            }
        });
    }
}
