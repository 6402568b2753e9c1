package clew.format.reading;

import java.util.List;

/**
 * What the user could choose from, and what was taken.
 *
 * @param taken its place among them all, from 0
 */
public record Alternatives<T>(List<T> all, int taken) {

    public Alternatives {
        all = List.copyOf(all);
    }
}
