// Syntax and layout that probes could break. It is left unformatted on purpose, and prints whatever it computes.
import static java.util.Arrays.fill;

import java.io.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

interface Ways { int[][] STEPS = {{0, 1}, {1, 0}}; int COUNT = STEPS.length, TWICE = 2 * COUNT; default int ways() {return COUNT;} }
@interface Noted { int[] LEVELS = {1}; String value() default "a" + "b"; }
enum Empty {}
enum Turn implements Ways {
    LEFT(-1) { @Override int by(int n) { return -n; } }, RIGHT(1);
    static final Map<Integer, Turn> BY_SIGN = new TreeMap<>();
    static { for (Turn turn : values()) BY_SIGN.put(turn.sign, turn); }
    final int sign;
    Turn(int sign) { this.sign = sign; }
    int by(int n) { return n; }
}
sealed interface Shape permits Dot, Pair {}
record Dot(int r, int... rest) implements Shape { static int made; Dot { if (r < 0) r = 0; made++; } Dot() { this(-5); } }
record Pair<A extends Comparable<A>>(A one, A other) implements Shape {
    Pair(A one, A other) { this.one = one; this.other = other; }
    A least() { return one.compareTo(other) < 0 ? one : other; }
}
class Lazy { static int value = Awkward.say("Lazy begins", 7); static final int CONSTANT = 3; }
class Broken { static int before = 1; static int value = 1 / (before - 1); }
class Base { protected int shared; private int own; Base(int shared) { this.shared = shared; describe(); } void describe() { own++; } }
class Derived extends Base {
    final int late; List<Integer> log = new ArrayList<>();
    { log.add(1); if (log.isEmpty()) shared++; else for (int i = 0; i < 2; i++) shared += i; }
    Derived() { this(Awkward.say("argument", 2)); }
    Derived(int n) { super(n);if (n > 1) late = 1; else {late = 2;} Runnable r = () -> { shared++; }; r.run(); }
    class Inner { int poke() { shared++; Derived.this.shared += 2; return shared; } }
    int parent() { super.shared = 4; super.describe(); return super.shared; }
}
class Counted<T> extends AbstractList<T> {
    int reads;
    @Override public T get(int i) { reads++; return null; }
    @Override public int size() { reads++; return 2; }
}

public class Awkward implements Ways {
    static int a = 1, b[] = {2}, c;static long compared; static final boolean ALWAYS = 1 < 2;
    static final String LATE; static { LATE = "late"; };
    static Supplier<int[]> maker = () -> { int[] made = {a}; made[0]++; return made; };
    int größe = 2; int[] row = new int[3];

    static int say(String text, int value) { System.out.println(text); return value; }
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }
    static void empty() {}
    static byte narrow() {return(5);}
    static long wide(int n) { return n; }
    static Double boxed(boolean flag) { return flag ? 1 : 2.0; }
    static int old()[] { return new int[] {1}; }
    static <T extends Number & Comparable<T>> List<? super T> generic(T t) { return new ArrayList<>(List.of(t)); }
    @SuppressWarnings({"unchecked", "rawtypes"})
    static @Noted List<String>
        raw() { List list = new ArrayList(); list.add("raw"); return list; }
    static IntUnaryOperator adder(int n) { return x -> { if (x < 0) return 0; return x + n; }; }
    static int forever() { int n = 0; while (true) if (++n > 2) return n; }
    static int constant() { int n = 0; while (ALWAYS && !(false)) { if (n++ > 1) return n; } }
    static int bare() { int n = 0; for (;;) do if (n++ > 3) return n; while (true); }
    @SuppressWarnings("finally") static int overruled() { try { return 1; } finally { return 2; } }
    static int rescued() { for (int i = 0; ; i++) try { if (i < 2) throw new IOException("" + i); return i; } catch (IOException | RuntimeException e) { continue; } }
    static synchronized void checked() throws IOException { throw new IOException("checked"); }

    static void assignments(boolean flag) {
        int x, y = 1, z; final int once; String line;
        if (flag) x = 1; else if (y > 0) x = 2; else throw new Error();
        if (flag && (z = 3) > 0) show(z);
        once = x;
        for (int i = 0, j; i < 2; i++, y++) { j = i; y += j; }
        try (BufferedReader in = new BufferedReader(new StringReader("p\nq")); var more = in) {
            while ((line = in.readLine()) != null) show(line);
        } catch (IOException e) { line = ""; } finally { y++; }
        switch (x) { case 1: int shared = 4; case 2: shared = 5; show(shared); break; default: }
        int w; do w = y--; while (y > 2);
        int u, v; while ((u = y++) < 3); for (int i = 0; (v = i) < 1; i++) w++; w += u + v;
        int[] cells = {0, 1, 2}; int at = 0;
        cells[at++] = cells[at++] = at; (cells[0])++; cells[cells[1]] += --at;
        c = z = 9; a += x; b[0] <<= 1;
        for (a++, c--; a < 0; ) ;
        show(x, y, z, once, w, cells, at, a, b, c);
    }

    static void branches(Object thing) {
        outer: inner: for (int i = 0; i < 3; i++) for (int j : new int[] {0, 1, 2}) { if (j > i) continue inner; if (i == 2) break outer; show(i, j); }
        block: { if (thing == null) break block; show("inside"); }
        if (thing != null) if (thing.hashCode() == 0) show("zero"); else show("dangling");
        if (thing instanceof String s && !s.isEmpty()) show(s); else show("no string");
        if (!(thing instanceof String s)) return;
        show(s.length());
        int[] got = new int[1];
        got[0] = switch (s) { case "x", "y" -> 1; case "z" -> throw new Error(); default -> { int n = s.length(); n++; yield n; } };
        int old = switch (got[0]) { case 1: yield 0; default: int k = 2; yield k; };
        switch (Turn.LEFT) { case LEFT -> show("left", got, old); case RIGHT -> { } }
        switch (old) { case 2 -> a++; default -> c = 1; }
        for (char letter : s.toCharArray());
        synchronized (got) { assert got[0] > 0 : "positive"; }
    }

    void objects() throws Exception {
        größe++; this.größe += 2; row[größe % 3] = 1; fill(row, 0, 1, 8);
        int captured = 3;
        class Local { int sum = captured; int add(int captured) { sum += captured; größe--; return sum; } }
        var anonymous = new Object() { int count; static int all = 1; int next() { new Object() { void go() { count += 0; } }.go(); return count + all; } };
        anonymous.count = 5;
        Callable<Integer> call = () -> { if (captured < 0) throw new IOException(); return new Local().add(4); };
        Function<Integer, Function<Integer, Integer>> curried = p -> q -> { int sum = p + q; return sum; };
        Derived derived = new Derived();
        show(größe, row, anonymous.next(), call.call(), curried.apply(1).apply(2), derived.new Inner().poke(), derived.parent(), derived.late, ways());
    }
    interface Callable<T> { T call() throws Exception; }

    static void library() {
        List<Integer> list = new ArrayList<>() {{ add(3); add(1); add(2); }};
        List<? extends Number> wild = list; wild.remove(0);
        Set<Integer> seen = new TreeSet<>(Comparator.reverseOrder()); list.forEach(seen::add);
        Collections.addAll(list, 9, 8, 7); Collections.sort(list); Collections.swap(list, 0, 1); list.subList(0, 1).clear();
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); ) if (it.next() == 8) it.remove();
        Map<String, List<Integer>> map = new LinkedHashMap<>(4, 1, true);
        map.computeIfAbsent("b", key -> new ArrayList<>()).add(1); map.put("a", list); map.get("b");
        for (var entry : map.entrySet()) entry.setValue(List.of(entry.getValue().size()));
        Set<String> keys = map.keySet(); map.put("c", null); keys.remove("a");
        int[][] grid = new int[2][2]; Arrays.stream(grid).forEach(line -> fill(line, 4)); System.arraycopy(b, 0, grid[1], 1, 1);
        String[] words = {"b", "a"}; List<String> view = Arrays.asList(words); view.set(0, "z"); words[1] = "y";
        StringBuilder text = new StringBuilder("é😀"); text.append(1).append(new char[] {'c'}).reverse();
        (list.isEmpty() ? new LinkedList<Integer>() : list).add(0);
        AtomicInteger count = new AtomicInteger(); IntStream.range(0, 3).forEach(i -> count.addAndGet(i));
        BitSet bits = new BitSet(); bits.set(3);
        java.awt.Point point = new java.awt.Point(1, 2); point.translate(1, 1); point.x++;
        Counted<String> counted = new Counted<>();
        show(list, seen, map, keys, grid, view, text.length(), count, bits, point.x, counted.reads, """
            a "block" { return; }\
            """, '\u0041', "// no comment");
    }

    static void heaps() {
        int[] calls = {0}; Random dice = new Random(1);
        PriorityQueue<int[]> counting = new PriorityQueue<>((p, q) -> { compared++; calls[0] += 1; show("compared"); return p[0] - q[0]; });
        PriorityQueue<Integer> random = new PriorityQueue<>((p, q) -> dice.nextInt(3) - 1);
        for (int n : new int[] {3, 1, 2}) { counting.add(new int[] {n}); random.add(n); }
        show(counting.poll(), compared, calls, random.poll(), dice.nextInt(100));
    }

    public static void main(String... args) throws Exception {
        show(Lazy.CONSTANT); say("before Lazy", 0); show(Lazy.value);
        try { show(Broken.value); } catch (ExceptionInInitializerError e) { show(e.getCause()); }
        empty(); show(narrow(), wide(1), boxed(true), old(), generic(1), raw(), adder(1).applyAsInt(2), maker.get(), LATE);
        show(forever(), constant(), bare(), overruled(), rescued());
        try { checked(); } catch (final IOException e) { show(e.getMessage()); }
        assignments(true); assignments(false); branches("word"); branches(null);
        new Awkward().objects(); library(); heaps();
        show(Turn.BY_SIGN, Turn.LEFT.by(2), TWICE, Noted.LEVELS, Empty.values(), new Dot().r(), Dot.made, new Pair<>("b", "a").least());
        // One statement, so that what the other thread prints always falls within the same step.
        java.util.concurrent.CompletableFuture.runAsync(() -> { for (int i = 0; i < 2; i++) show("thread", i); }, task -> new Thread(task).start()).join();
        Queue<int[]> missing = null;
        try { missing.add(b); } catch (NullPointerException e) { System.out.println(e.getMessage()); }
    }
}
