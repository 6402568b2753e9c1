package clew.draw;

import java.util.List;

/** One step of a comparison on a 16:9 slide: the boards, the caption, and at the foot a legend for each board. */
public record ComparisonSlide(Still still, List<LegendDrawing> legends) {
    private static final int MARGIN = 48;
    private static final int HEADING = 40;
    private static final int COLUMN = 300;

    public void draw(Surface surface) {
        double across = (Slide.WIDTH - 2.0 * MARGIN) / legends.size();
        double scale = Math.min(0.75, across / (2 * COLUMN + MARGIN));
        double width = across / scale - MARGIN;
        int columns = (int) Math.round(width / COLUMN);
        double tallest = legends.stream()
                .mapToDouble(legend -> legend.height(columns))
                .max()
                .orElse(0);
        int top = (int) (Slide.HEIGHT - MARGIN / 2.0 - scale * (HEADING + tallest));
        still.picture(Slide.WIDTH, top + 10, 1.6).drawing().accept(surface);
        for (int i = 0; i < legends.size(); i++) {
            String name = still.panes().get(i).name();
            LegendDrawing legend = legends.get(i);
            surface.within(MARGIN + i * across, top, scale, () -> {
                surface.text(name, 0, 26, Typeface.fit(name, 26, width), Palette.INK);
                surface.within(0, HEADING, 1, () -> legend.draw(surface, width, columns));
            });
        }
    }
}
