package clew.web.link;

import clew.run.Busy;
import clew.run.store.CannotKeep;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The link in an answer of the API. */
public final class Links {
    private Links() {}

    /** The path under Clew's prefix, once {@code keep} has stored what it names. If it cannot, null, and a note says why. */
    public static @Nullable String to(String path, Runnable keep, HttpServletRequest request, List<String> notes) {
        try {
            keep.run();
            return request.getContextPath() + path;
        } catch (CannotKeep | Busy unkept) {
            notes.add(String.valueOf(unkept.getMessage()));
            return null;
        }
    }
}
