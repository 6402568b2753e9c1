package clew.format.reading;

/** How the characters or pixels of a file divide into cells, where that can be seen in more than one way. */
public enum Layout {
    SINGLE("single", "One character a cell"),
    DOUBLE("double", "Two characters a cell"),
    THIN("thin", "Thin walls between cells"),
    BLOCK("block", "Walls as blocks"),
    PIXEL("pixel", "One pixel a cell");

    private final String id;
    private final String label;

    Layout(String id, String label) {
        this.id = id;
        this.label = label;
    }

    public String id() {
        return id;
    }

    /** Its name, for people. */
    public String label() {
        return label;
    }
}
