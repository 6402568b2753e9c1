import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Scanner;

/** Reads a maze from standard input. A digit is the cost of entering that square. */
public class Dijkstra {
    static class State implements Comparable<State> {
        int cost, r, c;

        State(int cost, int r, int c) {
            this.cost = cost;
            this.r = r;
            this.c = c;
        }

        @Override
        public int compareTo(State other) {
            return Integer.compare(cost, other.cost);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<String> lines = new ArrayList<>();
        while (sc.hasNextLine()) lines.add(sc.nextLine());
        int n = lines.size();
        int m = lines.get(0).length();

        char[][] map = new char[n][];
        int[][] dist = new int[n][m];
        PriorityQueue<State> pq = new PriorityQueue<>();
        for (int i = 0; i < n; i++) {
            map[i] = lines.get(i).toCharArray();
            Arrays.fill(dist[i], Integer.MAX_VALUE);
            int j = lines.get(i).indexOf('S');
            if (j != -1) {
                dist[i][j] = 0;
                pq.add(new State(0, i, j));
            }
        }

        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!pq.isEmpty()) {
            State s = pq.poll();
            if (s.cost > dist[s.r][s.c]) continue;
            if (map[s.r][s.c] == 'G') {
                System.out.println("Cheapest cost: " + s.cost);
                return;
            }
            for (int[] d : dirs) {
                int r = s.r + d[0], c = s.c + d[1];
                if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] == '#') continue;
                int step = Character.isDigit(map[r][c]) ? map[r][c] - '0' : 1;
                if (s.cost + step < dist[r][c]) {
                    dist[r][c] = s.cost + step;
                    pq.add(new State(dist[r][c], r, c));
                }
            }
        }
        System.out.println("Unreachable");
    }
}
