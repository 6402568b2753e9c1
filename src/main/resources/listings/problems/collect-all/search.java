import java.util.*;

class Search {
    // @begin
    record State(int cell, BitSet left) {}
    record Entry(int g, int h, int age, State state) {}

    String maze; // row after row, with a wall round it
    int[] ways;
    Map<Integer, int[]> far = new HashMap<>();

    int fewestMoves(String[] grid) {
        int cols = grid[0].length() + 1;
        maze = "%".repeat(cols) + String.join("%", grid)
                + "%".repeat(cols + 1);
        ways = new int[] {cols, 1, -cols, -1};
        var start = new State(maze.indexOf('P'), new BitSet());
        for (int dot = 0; dot < maze.length(); dot++) {
            if (maze.charAt(dot) != '.') continue;
            start.left().set(dot);
            far.put(dot, distances(dot));
            if (far.get(dot)[start.cell()] < 0)
                return -1; // @walled-off
        }
        var best = new HashMap<>(Map.of(start, 0));
        var heap = new PriorityQueue<>(Comparator
                .comparing((Entry e) -> e.g() + e.h())
                .thenComparing(Entry::h)
                .thenComparing(Entry::age));
        int age = 0;
        heap.add(new Entry(0, h(start), age++, start)); // @start
        while (true) {
            Entry top = heap.remove(); // @pop
            State at = top.state();
            if (top.g() > best.get(at)) continue;
            if (at.left().isEmpty()) // @goal
                return top.g(); // @done
            for (int way : ways) {
                int cell = at.cell() + way, g = top.g() + 1;
                if (maze.charAt(cell) == '%') continue;
                var left = (BitSet) at.left().clone();
                left.clear(cell);
                var near = new State(cell, left);
                if (g >= best.getOrDefault(near, g + 1)) continue;
                best.put(near, g);
                heap.add(new Entry(g, h(near), age++, near)); // @push @cheaper
            }
        }
    }

    // To the nearest dot, plus a spanning tree of the dots.
    int h(State state) {
        int[] dots = state.left().stream().toArray();
        if (dots.length == 0) return 0;
        int total = Arrays.stream(dots)
                .map(dot -> far.get(dot)[state.cell()])
                .min().getAsInt();
        var gap = new HashMap<Integer, Integer>();
        for (int dot : dots)
            gap.put(dot, far.get(dots[0])[dot]);
        while (!gap.isEmpty()) {
            int next = Collections.min(gap.keySet(),
                    Comparator.comparing(gap::get));
            total += gap.remove(next);
            gap.replaceAll((dot, old) ->
                    Math.min(old, far.get(next)[dot]));
        }
        return total;
    }

    int[] distances(int dot) {
        var moves = new int[maze.length()];
        Arrays.fill(moves, -1);
        moves[dot] = 0;
        var queue = new ArrayDeque<>(List.of(dot));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int way : ways)
                if (maze.charAt(cell + way) != '%'
                        && moves[cell + way] < 0) {
                    moves[cell + way] = moves[cell] + 1;
                    queue.add(cell + way);
                }
        }
        return moves;
    }
    // @end
}
