package clew.web.security;

import jakarta.servlet.http.HttpServletRequest;

/** Tells the requests of an embedded player from the rest: it alone may be framed, and it leaves no session behind. */
public final class Embedding {
    /** The embed's template puts this on what htmx asks for. */
    private static final String HEADER = "Clew-Embedded";

    private Embedding() {}

    static boolean isPage(HttpServletRequest request) {
        return request.getServletPath().equals("/embed");
    }

    public static boolean isBehind(HttpServletRequest request) {
        return isPage(request) || request.getHeader(HEADER) != null;
    }
}
