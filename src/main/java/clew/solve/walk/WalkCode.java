package clew.solve.walk;

import clew.Refusal;

/**
 * Reads a walk as an address holds it, and as js/walk/journey.js writes it. Each move is a number: 0 takes the last
 * move back, and n goes to the state's nth neighbour. A number has just the bits that the state's degree needs, and the
 * bits are written six to a character. So a walk cannot name a move that the maze does not have.
 */
public final class WalkCode {
    /** It leaves room in an address for the longest link to a maze. In corridors it is 18,000 moves. */
    public static final int MAX_LENGTH = 6000;

    static final int BACK = 0;

    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    private static final int DIGIT_BITS = 6;

    private final String text;
    private int position; // in bits

    WalkCode(String text) {
        this.text = text;
    }

    /** Refuses a text that is no walk in any maze. */
    public static void requireWellFormed(String text) {
        if (text.length() > MAX_LENGTH) {
            throw Refusal.ofParameter("walk", "takes at most 6,000 characters, which is about 18,000 moves.");
        }
        if (text.chars().anyMatch(digit -> DIGITS.indexOf(digit) < 0)) {
            throw Refusal.ofParameter("walk", "takes a walk as the page Walk writes it: letters, digits, - and _.");
        }
    }

    /** The next move, from a state with so many neighbours. */
    int next(int degree) {
        int move = 0;
        for (int rest = Math.max(1, degree); rest > 0; rest >>= 1) {
            move = move << 1 | bit();
        }
        if (move > degree) {
            throw misfit("it takes a way that is not open");
        }
        return move;
    }

    /** Only the zeros that fill the last character may follow the flag. */
    void requireEnd() {
        int used = position;
        while (position < DIGIT_BITS * text.length()) {
            if (bit() != 0 || position - used == DIGIT_BITS) {
                throw misfit("it goes on past the flag");
            }
        }
    }

    private int bit() {
        if (position == DIGIT_BITS * text.length()) {
            throw misfit("it stops short of the flag");
        }
        int digit = DIGITS.indexOf(text.charAt(position / DIGIT_BITS));
        return digit >> (DIGIT_BITS - 1 - position++ % DIGIT_BITS) & 1;
    }

    static Refusal misfit(String reason) {
        return new Refusal("This walk does not fit this maze and these rules: " + reason
                + ". It was made in another maze or under other rules, or its link was cut short.");
    }
}
