package clew.format.reading;

/** A kind of maze file. The same mark means different things in different families. */
public enum Family {
    JSON("json", "Clew save file"),
    MOVING_AI("moving-ai", "Moving AI map"),
    TEXT("text", "Clew text"),
    GRID("grid", "Character grid"),
    PACMAN("pacman", "Pacman layout"),
    CS106B("cs106b", "Stanford CS106B maze"),
    FROZEN_LAKE("frozen-lake", "Frozen Lake map"),
    MATRIX("matrix", "Number matrix"),
    LINES("lines", "Line drawing"),
    MICROMOUSE("micromouse", "Micromouse maze"),
    WALL_TABLE("wall-table", "Table of walls"),
    IMAGE("image", "Image"),
    EDGE_LIST("edge-list", "Edge list"),
    ALGS4("algs4", "Edge list with counts (algs4)"),
    DICTIONARY("dictionary", "Graph in Python or JSON"),
    DOT("dot", "Graphviz DOT"),
    CS188("cs188", "Berkeley CS188 test");

    private final String id;
    private final String label;

    Family(String id, String label) {
        this.id = id;
        this.label = label;
    }

    public static Family parse(String id) {
        return Ids.parse("family", id, values(), Family::id);
    }

    public boolean isGraph() {
        return compareTo(EDGE_LIST) >= 0;
    }

    public String id() {
        return id;
    }

    /** Its name, for people. */
    public String label() {
        return label;
    }
}
