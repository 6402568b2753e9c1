package clew.format.text;

import clew.Refusal;
import clew.format.reading.Quotes;

/**
 * A line of a file, or a row that was taken from it.
 *
 * @param number counted from 1
 * @param from where it begins in the whole text
 * @param to where it ends there, which rewriting its text does not change
 */
record Line(int number, String text, int from, int to) {

    int length() {
        return text.length();
    }

    /** A space, past either end. */
    char at(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
    }

    int indent() {
        return text.length() - text.stripLeading().length();
    }

    boolean holds(String symbols) {
        return symbols.chars().anyMatch(symbol -> text.indexOf(symbol) >= 0);
    }

    Line with(String newText) {
        return new Line(number, newText, from, to);
    }

    boolean hasDigit() {
        return text.chars().anyMatch(Character::isDigit);
    }

    Line trimmed() {
        return with(text.stripTrailing());
    }

    /** Without the characters before one place and from another on, where it has them. */
    Line slice(int begin, int end) {
        return with(text.substring(Math.min(begin, length()), Math.min(Math.max(begin, end), length())));
    }

    /** Whether it holds a word: letters in a row, three of them different. Marks side by side make none. */
    boolean hasWord() {
        char first = 0;
        char second = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = Character.toLowerCase(text.charAt(i));
            if (!Character.isLetter(letter)) {
                first = 0;
                second = 0;
            } else if (first == 0 || letter == first) {
                first = letter;
            } else if (second == 0 || letter == second) {
                second = letter;
            } else {
                return true;
            }
        }
        return false;
    }

    /** @param fault the rest of a sentence that begins "Line 7" */
    Refusal refusal(String fault) {
        return new Refusal("Line " + number + " " + fault);
    }

    static String describe(int symbol) {
        return Quotes.symbol(Character.toString(symbol));
    }
}
