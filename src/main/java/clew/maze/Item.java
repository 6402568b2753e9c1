package clew.maze;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A key, or the door that it opens. A key is picked up by entering its cell, and is never spent.
 *
 * @param lock which of the {@link #LOCKS} it belongs to, from 0
 */
public record Item(int lock, boolean isDoor) {
    public static final int LOCKS = 6;

    /** The keys a to f, then the doors A to F. */
    public static final List<Item> ALL = IntStream.range(0, 2 * LOCKS)
            .mapToObj(i -> new Item(i % LOCKS, i >= LOCKS))
            .toList();

    public static Item key(int lock) {
        return ALL.get(lock);
    }

    public static Item door(int lock) {
        return ALL.get(LOCKS + lock);
    }

    public static Optional<Item> ofLetter(int letter) {
        return ALL.stream().filter(item -> item.letter() == letter).findFirst();
    }

    public char letter() {
        return (char) ((isDoor ? 'A' : 'a') + lock);
    }

    /** Its place in {@link #ALL}, counted from 1, as a maze and a link hold it. */
    public int code() {
        return 1 + lock + (isDoor ? LOCKS : 0);
    }

    /** "key a", "door A". */
    public String words() {
        return (isDoor ? "door " : "key ") + letter();
    }
}
