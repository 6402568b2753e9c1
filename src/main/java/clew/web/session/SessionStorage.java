package clew.web.session;

import clew.run.session.SolverSession;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import org.jspecify.annotations.Nullable;

/** One request's way to its session, which is made only when there is something to keep. */
public record SessionStorage(HttpServletRequest request, boolean readOnly) implements SolverSession.Storage {
    @Override
    public @Nullable String get(String name) {
        HttpSession session = request.getSession(false);
        return session == null ? null : (String) session.getAttribute(name);
    }

    @Override
    public void put(String name, @Nullable String text) {
        HttpSession session = readOnly ? null : request.getSession(text != null);
        if (session != null) {
            session.setAttribute(name, text);
        }
    }

    @Override
    public @Nullable String id() {
        HttpSession session = request.getSession(false);
        return session == null || session.isNew() ? null : session.getId();
    }

    @Override
    public void start() {
        request.getSession(!readOnly);
    }
}
