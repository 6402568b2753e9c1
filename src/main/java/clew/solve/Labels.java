package clew.solve;

import clew.shape.Cost;

/** Numbers in at most four characters, to be written in a cell. */
final class Labels {
    private Labels() {}

    static String count(long count) {
        return count < 10_000 ? Long.toString(count) : count < 1_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
    }

    static String cost(long cost) {
        if (Cost.isShort(cost) && Cost.text(cost).length() <= 4) {
            return Cost.text(cost);
        }
        return Cost.value(cost) < 99.9 ? Cost.text(cost, 1) : count(Math.round(Cost.value(cost)));
    }
}
