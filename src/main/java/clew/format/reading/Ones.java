package clew.format.reading;

/** What the digit 1 means in a number matrix. */
public enum Ones {
    WALL("wall"),
    OPEN("open");

    private final String id;

    Ones(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
