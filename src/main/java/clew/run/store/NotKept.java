package clew.run.store;

import clew.Refusal;

/** An address names something that is not in this server's store. */
public final class NotKept extends Refusal {
    private static final long serialVersionUID = 1L;

    private final KeptStore.Kind kind;

    NotKept(KeptStore.Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public KeptStore.Kind kind() {
        return kind;
    }
}
