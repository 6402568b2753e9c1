import java.util.*;

public class StringKeys {
    static int[][] maze = {
        {1, 1, 0, 1, 1, 1, 1},
        {0, 1, 0, 1, 0, 0, 1},
        {1, 1, 1, 1, 1, 0, 1},
        {1, 0, 0, 0, 1, 1, 1},
    };

    // 1 = can walk here
    static boolean canWalk(int r, int c) {
        return r >= 0 && r < maze.length && c >= 0 && c < maze[0].length && maze[r][c] == 1;
    }

    public static void main(String[] args) {
        String target = "3,6";
        Set<String> explored = new HashSet<>();
        Map<String, Integer> steps = new HashMap<>();
        List<String> todo = new ArrayList<>();
        todo.add("0,0");
        steps.put("0,0", 0);

        while (!todo.isEmpty()) {
            String key = todo.remove(0);
            explored.add(key);
            System.out.println("Visiting " + key);
            if (key.equals(target)) {
                break;
            }
            String[] parts = key.split(",");
            int r = Integer.parseInt(parts[0]);
            int c = Integer.parseInt(parts[1]);
            int[][] around = {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}};
            for (int[] p : around) {
                String other = p[0] + "," + p[1];
                if (canWalk(p[0], p[1]) && !steps.containsKey(other)) {
                    steps.put(other, steps.get(key) + 1);
                    todo.add(other);
                }
            }
        }
        System.out.println("Steps: " + steps.get(target));
    }
}
