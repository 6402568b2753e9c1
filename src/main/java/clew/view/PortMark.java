package clew.view;

/** Something drawn at one of a cell's ports. Its CSS class is its prefix and the port. */
public enum PortMark {
    /** A thin wall. Of the two cells beside it only the earlier carries it: see {@link Painter#carriesWall}. */
    WALL("w"),
    /** A thin wall that the algorithm has not discovered. */
    UNSEEN_WALL("u"),
    /** The thread, from the cell's centre to that side. */
    THREAD("t"),
    /** Points to the cell that this one was reached from. */
    ARROW("a"),
    /** The way that a walker faces. */
    HEADING("h"),
    CHALKED_ONCE("m"),
    CHALKED_TWICE("mm"),
    /** An edge along which the estimate falls by more than the edge costs. */
    FAULT("x");

    private final String prefix;

    PortMark(String prefix) {
        this.prefix = prefix;
    }

    String prefix() {
        return prefix;
    }
}
