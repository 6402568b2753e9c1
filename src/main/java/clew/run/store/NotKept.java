package clew.run.store;

import clew.Refusal;

/** An address names something that is not in this server's store. */
public final class NotKept extends Refusal {
    private static final long serialVersionUID = 1L;

    NotKept(String message) {
        super(message);
    }
}
