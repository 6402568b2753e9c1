package clew.learn.recording.heap;

import java.util.List;

/** What a recorded variable holds. Two values are equal if they read the same, except that an object equals only itself. */
public sealed interface Value permits Value.Scalar, Value.Tuple, HeapObject {

    Word NULL = new Word("null");
    Word TRUE = new Word("true");
    Word FALSE = new Word("false");

    /** The entries of a tuple or a list, and none for any other value. */
    List<Value> items();

    /** A value that has no parts. */
    sealed interface Scalar extends Value {

        @Override
        default List<Value> items() {
            return List.of();
        }
    }

    /** A number, which is whole if the program held it as an integer. */
    record Num(double value, boolean whole) implements Scalar, Comparable<Num> {

        // A hash table sorts keys whose hashes collide, if it can, so that a crafted recording cannot make it slow.
        @Override
        public int compareTo(Num other) {
            return Double.compare(value, other.value);
        }
    }

    /** A string or a character. */
    record Text(String value) implements Scalar, Comparable<Text> {

        @Override
        public int compareTo(Text other) {
            return value.compareTo(other.value);
        }
    }

    /** Null, a boolean, or anything of which the runner sent only a description. */
    record Word(String value) implements Scalar, Comparable<Word> {

        @Override
        public int compareTo(Word other) {
            return value.compareTo(other.value);
        }
    }

    /** Tuples are ordered entry by entry, as in Python. */
    record Tuple(List<Value> items) implements Value, Comparable<Tuple> {

        @Override
        public int compareTo(Tuple other) {
            for (int i = 0; i < Math.min(items.size(), other.items.size()); i++) {
                int order = compare(items.get(i), other.items.get(i));
                if (order != 0) {
                    return order;
                }
            }
            return Integer.compare(items.size(), other.items.size());
        }

        private static int compare(Value first, Value second) {
            if (first instanceof Num a && second instanceof Num b) {
                return a.compareTo(b);
            } else if (first instanceof Text a && second instanceof Text b) {
                return a.compareTo(b);
            } else if (first instanceof Word a && second instanceof Word b) {
                return a.compareTo(b);
            } else if (first instanceof Tuple a && second instanceof Tuple b) {
                return a.compareTo(b);
            } else if (first instanceof HeapObject a && second instanceof HeapObject b) {
                return Integer.compare(a.id(), b.id());
            }
            return first.getClass().getName().compareTo(second.getClass().getName());
        }
    }
}
