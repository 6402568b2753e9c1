package clew.format.graph;

import clew.format.graph.GraphText.Word;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A value as Python, JSON or JavaScript writes it. */
sealed interface Literal {
    /** Its offset in the text. */
    int at();

    /** A string, a number or a bare name. */
    record Atom(String text, boolean quoted, int at) implements Literal {}

    /** A list, a tuple or a set. */
    record Items(List<Literal> items, int at) implements Literal {}

    record Dictionary(List<Entry> entries, int at) implements Literal {
        /** The value of the first key that matches, in any letter case. */
        Optional<Literal> get(String keys) {
            return entries.stream()
                    .filter(entry -> entry.isNamed(keys))
                    .map(Entry::value)
                    .findFirst();
        }
    }

    record Entry(Literal key, Literal value) {
        boolean isNamed(String names) {
            return key.word().text().matches("(?i)" + names);
        }
    }

    default boolean isNumber() {
        return this instanceof Atom atom && !atom.quoted() && GraphText.isNumber(atom.text());
    }

    /** Empty unless it is a list, a tuple or a set. */
    default List<Literal> items() {
        return List.of();
    }

    /** Empty unless it is a dictionary. */
    default List<Entry> entries() {
        return List.of();
    }

    /** As a name or a number. The cell (2, 11) is the name "2,11". */
    default Word word() {
        return new Word(
                this instanceof Atom atom
                        ? atom.text()
                        : items().stream().map(item -> item.word().text()).collect(Collectors.joining(",")),
                at());
    }
}
