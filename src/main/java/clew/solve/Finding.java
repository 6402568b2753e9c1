package clew.solve;

import java.util.List;

/** The answer of a solver that does not look for one route, such as a count of regions. */
public sealed interface Finding {
    /** As it follows "finds": "3 regions". */
    String words();

    /** How many groups of open cells there are, with no way from one to another. */
    record Regions(int count) implements Finding {
        @Override
        public String words() {
            return counted(count, "region");
        }
    }

    /**
     * How far a spread gets.
     *
     * @param rounds those in which a new cell was reached
     * @param unreached how many open cells no start leads to
     */
    record Rounds(int rounds, int unreached) implements Finding {
        @Override
        public String words() {
            return counted(rounds, "round") + (unreached == 0 ? "" : ", " + unreached + " unreached");
        }
    }

    /** Every route, or those found before the search gave up. */
    record Routes(RouteList list) implements Finding {
        /** In the order found, as {@link RouteList} writes them. */
        public List<String> routes() {
            return list;
        }

        @Override
        public String words() {
            return counted(list.size(), "route");
        }
    }

    private static String counted(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
