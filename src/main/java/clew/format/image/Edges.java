package clew.format.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Where ink begins and ends along one axis. On a grid both happen at one pitch, which is a peak in the edges' Fourier
 * transform. They happen at the same places between plain tiles, and a line's width apart where there are lines.
 */
final class Edges {
    private static final double LEAST_PITCH = 2.3;

    /**
     * With edges at this few places, many grids would fit, so the area's own sides and the other axis are used as well.
     */
    private static final int FEW = 6;

    private static final int SAMPLE = 500;

    private final int origin;
    private final int length;
    private final long[][] weights; // weights[0][i]: how much ink begins at pixel i; weights[1][i]: how much ends
    private final int[] lengths; // lengths[i]: in how many scan lines either happens
    private int[] places = {}; // where either is worth counting

    Edges(int origin, int length) {
        this.origin = origin;
        this.length = length;
        this.weights = new long[2][length + 1];
        this.lengths = new int[length + 1];
    }

    void add(int place, boolean begins, int weight) {
        weights[begins ? 0 : 1][place] += weight;
        lengths[place] += Integer.signum(weight);
    }

    private long weight(int place) {
        return weights[0][place] + weights[1][place];
    }

    /** The grids that both axes' edges may lie on, the likeliest first. */
    static List<PixelGrid> lattices(Edges across, Edges down) {
        int most = Math.max(across.findPlaces(), down.findPlaces());
        boolean many = Math.min(across.places.length, down.places.length) >= FEW;
        if (most < FEW) {
            across.addSides();
            down.addSides();
        }
        double step = 1.0 / (6 * Math.max(across.length, down.length));
        double[][] x = across.spectra(step);
        double[][] y = down.spectra(step);
        List<PixelGrid> found = new ArrayList<>();
        for (int model = 1; model >= 0; model--) {
            boolean lined = model == 1;
            if (many) {
                across.first(x[model], step, lined)
                        .ifPresent(columns -> down.first(y[lined ? 1 : 0], step, lined)
                                .ifPresent(rows -> found.add(new PixelGrid(columns, rows))));
            }
            double[] both = new double[x[model].length];
            Arrays.setAll(both, i -> Math.min(x[lined ? 1 : 0][i], y[lined ? 1 : 0][i]));
            for (double pitch : peaks(both, step)) {
                across.fit(pitch, lined)
                        .ifPresent(columns ->
                                down.fit(pitch, lined).ifPresent(rows -> found.add(new PixelGrid(columns, rows))));
            }
        }
        across.strips().ifPresent(columns -> down.strips().ifPresent(rows -> found.add(new PixelGrid(columns, rows))));
        // Oblong cells fit more by chance, so they must fit better.
        found.removeIf(lattice -> !lattice.isSquare() && lattice.strays() > 0.02);
        found.sort(Comparator.comparing((PixelGrid lattice) -> lattice.strays() > 0.05)
                .thenComparingLong(lattice -> -Math.round(
                        8 * Math.log(lattice.x().pitch() * lattice.y().pitch()))));
        return found;
    }

    private int findPlaces() {
        long heaviest = IntStream.range(0, length).mapToLong(this::weight).max().orElse(0);
        places = IntStream.rangeClosed(0, length)
                .filter(place -> weight(place) * 400 > heaviest)
                .toArray();
        return places.length;
    }

    private void addSides() {
        weights[0][0] = weights[1][length] =
                IntStream.of(places).mapToLong(this::weight).max().orElse(1);
        lengths[0] = lengths[length] = IntStream.of(lengths).max().orElse(1);
        findPlaces();
    }

    /**
     * For each frequency, how regularly the edges repeat at it, from 0 to 1: first for all edges together, and then for
     * those where ink begins and where it ends.
     */
    private double[][] spectra(double step) {
        int count = (int) Math.min(1 / LEAST_PITCH / step, 6 * 4200);
        double[][] sums = new double[4][count];
        double total = 0;
        // Only a sample of the edges is used, to keep the work linear. It is random, since a regular one could fall in
        // step with the grid.
        for (int place : places.length <= SAMPLE
                ? places
                : new SplittableRandom(1)
                        .ints(SAMPLE, 0, places.length)
                        .map(i -> places[i])
                        .toArray()) {
            total += weight(place);
            double turnX = Math.cos(2 * Math.PI * step * place);
            double turnY = Math.sin(2 * Math.PI * step * place);
            double x = 1;
            double y = 0;
            for (int i = 0; i < count; i++) {
                for (int kind = 0; kind < 2; kind++) {
                    sums[2 * kind][i] += weights[kind][place] * x;
                    sums[2 * kind + 1][i] += weights[kind][place] * y;
                }
                double next = x * turnX - y * turnY;
                y = x * turnY + y * turnX;
                x = next;
            }
        }
        double[][] spectra = new double[2][count];
        for (int i = 0; i < count; i++) {
            spectra[0][i] = total == 0 ? 1 : Math.hypot(sums[0][i] + sums[2][i], sums[1][i] + sums[3][i]) / total;
            spectra[1][i] =
                    total == 0 ? 1 : (Math.hypot(sums[0][i], sums[1][i]) + Math.hypot(sums[2][i], sums[3][i])) / total;
        }
        return spectra;
    }

    /**
     * The pitches at the spectrum's first few peaks. A parabola through three samples places each peak between them.
     */
    private static double[] peaks(double[] spectrum, double step) {
        return IntStream.range(5, spectrum.length - 1)
                .filter(i -> spectrum[i] > 0.55 && spectrum[i] > spectrum[i - 1] && spectrum[i] >= spectrum[i + 1])
                .limit(40)
                .mapToDouble(i -> 1
                        / step
                        / (i
                                + (spectrum[i - 1] - spectrum[i + 1])
                                        / 2
                                        / (spectrum[i - 1] - 2 * spectrum[i] + spectrum[i + 1])))
                .toArray();
    }

    private Optional<Axis> first(double[] spectrum, double step, boolean lined) {
        return Arrays.stream(peaks(spectrum, step))
                .mapToObj(pitch -> fit(pitch, lined))
                .flatMap(Optional::stream)
                .min(Comparator.comparing(axis -> axis.strays() > 0.05));
    }

    private Optional<Axis> fit(double pitch, boolean lined) {
        double tolerance = Math.min(0.3 * pitch, 1.2 + 0.03 * pitch);
        double[] phases = {phase(pitch, 1, lined ? 0 : 1), phase(pitch, lined ? 0 : 1, 1)};
        double strays = 0;
        double total = 0;
        for (int place : places) {
            for (int kind = 0; kind < 2; kind++) {
                total += weights[kind][place];
                strays += offset(place - phases[kind], pitch) > tolerance ? weights[kind][place] : 0;
            }
        }
        // Within one pitch there is a stretch of ink and a stretch without. The narrower of the two is the line.
        double inked = Math.IEEEremainder(phases[1] - phases[0], pitch);
        double gap = Math.abs(inked);
        if (strays > Math.min(0.3, 0.025 * pitch) * total) {
            return Optional.empty();
        }
        int opens = inked < 0 ? 0 : 1;
        List<int[]> tiles = new ArrayList<>();
        for (double from = phases[opens] - 2 * pitch; from < length; from += pitch) {
            int start = snap(from, tolerance, lined ? opens : -1);
            int end = snap(from + pitch - gap, tolerance, lined ? 1 - opens : -1);
            if (end > start && Math.min(end, length) - Math.max(start, 0) >= (pitch < 5 ? 0.6 : 0.8) * (end - start)) {
                tiles.add(new int[] {origin + Math.max(start, 0), origin + Math.min(end, length)});
            }
        }
        return axis(tiles, pitch, gap < 0.6 ? 0 : gap, strays / Math.max(1, total));
    }

    /** Where in the pitch the edges of the chosen kinds lie: their mean, and then the mean of those near it. */
    private double phase(double pitch, int beginnings, int ends) {
        double phase = 0;
        for (double reach : new double[] {pitch, pitch / 6 + 0.5}) {
            double x = 0;
            double y = 0;
            for (int place : places) {
                if (offset(place - phase, pitch) <= reach) {
                    long weight = beginnings * weights[0][place] + ends * weights[1][place];
                    x += weight * Math.cos(2 * Math.PI * place / pitch);
                    y += weight * Math.sin(2 * Math.PI * place / pitch);
                }
            }
            phase = Math.atan2(y, x) * pitch / (2 * Math.PI);
        }
        return phase;
    }

    /** The heaviest edge nearby, of one kind or with -1 of either. */
    private int snap(double place, double tolerance, int kind) {
        int best = (int) Math.round(place);
        long most = 0;
        for (int at = (int) Math.max(0, Math.ceil(place - tolerance));
                at <= Math.min(length, place + tolerance);
                at++) {
            long weight = kind < 0 ? weight(at) : weights[kind][at];
            if (weight > most) {
                most = weight;
                best = at;
            }
        }
        return best;
    }

    /**
     * An axis for tiles that are too small for the Fourier transform. Every edge is taken as a tile's side, provided
     * that the widths then differ only by rounding.
     */
    private Optional<Axis> strips() {
        int[] cuts = IntStream.rangeClosed(0, length)
                .filter(at -> at == 0 || at == length || weight(at) > 0)
                .toArray();
        List<int[]> tiles = IntStream.range(1, cuts.length)
                .filter(i -> cuts[i] - cuts[i - 1] <= 3 || (i > 1 && i < cuts.length - 1))
                .mapToObj(i -> new int[] {origin + cuts[i - 1], origin + cuts[i]})
                .toList();
        var widths = tiles.stream().mapToInt(tile -> tile[1] - tile[0]).summaryStatistics();
        boolean even = tiles.size() > FEW && widths.getMax() - widths.getMin() <= 1 && widths.getAverage() >= 1.2;
        return even && widths.getMax() <= 3 ? axis(tiles, widths.getAverage(), 0, 0) : Optional.empty();
    }

    /** One pixel a tile. */
    Axis pixels() {
        return new Axis(
                IntStream.range(origin, origin + length).toArray(),
                IntStream.rangeClosed(origin + 1, origin + length).toArray(),
                1,
                0,
                0,
                1);
    }

    private Optional<Axis> axis(List<int[]> tiles, double pitch, double gap, double strays) {
        int[] from = tiles.stream().mapToInt(tile -> tile[0]).toArray();
        int[] to = tiles.stream().mapToInt(tile -> tile[1]).toArray();
        double[] drawn = IntStream.rangeClosed(0, from.length)
                .mapToDouble(i ->
                        (i > 0 ? lengths[to[i - 1] - origin] : 0) + (i < from.length ? lengths[from[i] - origin] : 0))
                .toArray();
        int[] used = IntStream.range(0, drawn.length).filter(i -> drawn[i] > 0).toArray();
        // A grid that uses only every second line, or every third, is a finer copy of the true one.
        int stride = IntStream.of(used).map(i -> i - used[0]).reduce(0, Edges::gcd);
        for (int every = 2; every < 6 && used.length > 3 * every; every++) {
            double[] sums = new double[every];
            for (int i = 1; i < used.length - 1; i++) {
                sums[used[i] % every] += drawn[used[i]];
            }
            stride = Arrays.stream(sums).max().orElse(0)
                            > (0.56 + 0.44 / every) * Arrays.stream(sums).sum()
                    ? every
                    : stride;
        }
        // The effective number of lines in use: how many equally strong lines would spread the edges as widely.
        double lines = Math.pow(Arrays.stream(drawn).sum(), 2)
                / Arrays.stream(drawn).map(line -> line * line).sum();
        double share =
                used.length < 2 ? 1.0 / drawn.length : stride > 1 ? 0 : lines / (used[used.length - 1] - used[0] + 1);
        if (strays > 0.04 * (used.length - 1) && strays > 0) {
            return Optional.empty();
        }
        return from.length == 0 ? Optional.empty() : Optional.of(new Axis(from, to, pitch, gap, strays, share));
    }

    private static double offset(double place, double pitch) {
        return Math.abs(place - pitch * Math.rint(place / pitch));
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
