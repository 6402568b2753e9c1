package clew.shape;

import java.util.regex.Pattern;

/** Cells' names, such as "(10, 7)", where they stand in a sentence on a page. */
public final class CellNames {
    private static final Pattern INNER_SPACE = Pattern.compile(", (?=-?[0-9]+\\))");

    /** What a state holds besides its cell, as in " [key a; facing up]". A line may break between its parts. */
    private static final Pattern LAYER = Pattern.compile(" \\[[a-z0-9][a-z0-9 ,;]{4,80}]");

    private CellNames() {}

    /**
     * The text with a no-break space inside each name, so that a browser keeps the name on one line. It is for pages
     * only: the API and exported files keep plain spaces, which programs search for.
     */
    public static String unbroken(String text) {
        return LAYER.matcher(INNER_SPACE.matcher(text).replaceAll(",\u00a0"))
                .replaceAll(layer -> layer.group().replaceAll("(?<!;) ", "\u00a0"));
    }
}
