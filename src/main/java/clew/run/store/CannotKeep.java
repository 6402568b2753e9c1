package clew.run.store;

import clew.Refusal;

/** The store is full or cannot be written to. Nothing in it was dropped. */
public final class CannotKeep extends Refusal {
    private static final long serialVersionUID = 1L;

    /** The reason is a clause that ends a sentence, such as "it is too long to replay". */
    public CannotKeep(String reason) {
        super("This is too large for a link, and Clew cannot keep it: " + reason + ".");
    }

    public static CannotKeep full() {
        return ofServer("the server's store is full");
    }

    public static CannotKeep unwritable() {
        return ofServer("the server's store cannot be written to");
    }

    static CannotKeep ofServer(String reason) {
        return new CannotKeep(reason + ". Smaller mazes still work; please tell whoever runs this server");
    }
}
