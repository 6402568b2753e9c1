package clew.web.preview;

import clew.Refusal;
import clew.run.address.Params;
import clew.run.replay.LayerChoice;
import clew.web.learn.LessonView;
import clew.web.player.PlayerView;
import clew.web.player.TransportView;
import clew.web.recording.RunPage;
import clew.web.settings.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives every page its {@link LinkPreview}, from what its controller has already worked out. */
@Configuration(proxyBeanMethods = false)
class LinkPreviews implements HandlerInterceptor, WebMvcConfigurer {
    /** The picture is the query of {@link PreviewController#PATH}. */
    private record Summary(String title, String description, Params picture) {}

    private final PublicUrl publicUrl;

    LinkPreviews(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).excludePathPatterns("/step", "/*/step", "/api/**");
    }

    @Override
    public void postHandle(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable ModelAndView page) {
        // A redirect has no template, and a page that refuses its address has nothing to show.
        if (page == null
                || page.getViewName() == null
                || (page.getStatus() != null && page.getStatus().isError())) {
            return;
        }
        try {
            String root = publicUrl.of(request);
            String path =
                    request.getRequestURI().substring(request.getContextPath().length());
            Params params = Params.parse(Objects.requireNonNullElse(request.getQueryString(), ""));
            Summary summary = summarise(path, params, page.getModel());
            request.setAttribute(
                    "linkPreview",
                    new LinkPreview(
                            summary.title,
                            summary.description,
                            address(root + path, params),
                            address(root + PreviewController.PATH, summary.picture)));
        } catch (Refusal noAddress) {
            // The page is still of use without a preview.
        }
    }

    private static String address(String path, Params params) {
        return params.list().isEmpty() ? path : path + "?" + params.query();
    }

    private static Summary summarise(String path, Params params, Map<String, Object> model) {
        Params view = params.only(List.of(LayerChoice.LAYER, "window"));
        if (model.get("player") instanceof PlayerView player) {
            Params picture = Params.parse(player.runQuery()).and(view);
            Summary step = atStep(picture, player.transport(), player.frame().caption());
            return model.get("page") instanceof LessonView lesson
                    ? new Summary("", lesson.lesson().summary(), step.picture)
                    : step;
        }
        if (model.get("run") instanceof RunPage run) {
            return atStep(Params.parse(run.runQuery()).and(view), run.transport(), run.caption());
        }
        if (model.get("transport") instanceof TransportView race && model.get("caption") instanceof String caption) {
            return atStep(race.page(), race, caption);
        }
        return switch (path) {
            // Under fog the maze itself is the secret.
            case "/walk" ->
                params.flag("fog")
                        ? new Summary(Invitation.WALK.title, Invitation.WALK.text, card(Invitation.SITE))
                        : puzzle(Invitation.WALK, params);
            case "/predict" -> puzzle(Invitation.PREDICT, params);
            case "/learn/problems" -> new Summary("", Invitation.PROBLEMS.text, card(Invitation.PROBLEMS));
            default -> new Summary("", Invitation.SITE.text, card(Invitation.SITE));
        };
    }

    private static Summary atStep(Params run, TransportView transport, String caption) {
        String description = "Step " + transport.step() + " of " + transport.total() + ". " + caption;
        return new Summary("", description, run.and("step", transport.step()));
    }

    private static Summary puzzle(Invitation invitation, Params page) {
        return new Summary(invitation.title, invitation.text, card(invitation).and(page));
    }

    private static Params card(Invitation invitation) {
        return Params.NONE.and(Invitation.PARAMETER, invitation.id());
    }
}
