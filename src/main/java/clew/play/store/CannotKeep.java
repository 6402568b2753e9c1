package clew.play.store;

import clew.maze.Refusal;

/** The store is full or cannot be written to. Nothing in it was dropped. */
public final class CannotKeep extends Refusal {
    private static final long serialVersionUID = 1L;

    /** The reason is a clause, such as "the server's store is full". */
    public CannotKeep(String reason) {
        super("This is too large for a link, and Clew cannot keep it: " + reason + ".");
    }

    public static CannotKeep full() {
        return new CannotKeep("the server's store is full");
    }

    public static CannotKeep unwritable() {
        return new CannotKeep("the server's store cannot be written to");
    }
}
