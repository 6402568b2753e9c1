package clew.solve.catalogue;

import clew.Refusal;

/** A solver's refusal of a maze. A page that knows how its user can meet the need may give advice of its own. */
public final class UnmetNeed extends Refusal {
    private static final long serialVersionUID = 1L;

    private final Need need;
    private final String cause;

    UnmetNeed(Need need, String cause) {
        super(cause + " " + need.advice());
        this.need = need;
        this.cause = cause;
    }

    public Need need() {
        return need;
    }

    /** The message, with other advice. */
    public String advising(String advice) {
        return cause + " " + advice;
    }
}
