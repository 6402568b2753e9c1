package clew.web;

import clew.run.address.Params;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.run.store.KeptStore;
import clew.web.lease.LeaseFilter;
import clew.web.lease.Upload;
import clew.web.security.Embedding;
import clew.web.session.SessionStorage;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Lets a controller's method take the address's {@link Params}, the user's session, the lease and the upload. */
final class RequestArguments implements HandlerMethodArgumentResolver {
    private final Map<Class<?>, Function<HttpServletRequest, Object>> arguments;

    RequestArguments(KeptStore store) {
        this.arguments = Map.of(
                // The query string alone: a posted form's fields are in the upload.
                Params.class,
                request -> Params.parse(Objects.requireNonNullElse(request.getQueryString(), "")),
                SolverSession.class,
                request -> new SolverSession(new SessionStorage(request, Embedding.isBehind(request)), store),
                Lease.class,
                LeaseFilter::lease,
                Upload.class,
                Upload::of);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return arguments.containsKey(parameter.getParameterType());
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = Objects.requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        return Objects.requireNonNull(arguments.get(parameter.getParameterType()))
                .apply(request);
    }
}
