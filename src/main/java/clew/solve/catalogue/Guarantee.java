package clew.solve.catalogue;

/** Something that a solver is sure to do. */
public enum Guarantee implements Trait {
    /** It finds a path if there is one, and otherwise proves that there is none. */
    FINDS_PATH("finds-path"),
    FEWEST_MOVES("fewest-moves"),
    LEAST_COST("least-cost");

    private final String id;

    Guarantee(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
