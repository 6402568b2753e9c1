package clew.draw;

import clew.view.Panel;
import clew.view.Panel.Entry;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** A panel on a slide, as on the page: a queue is a tube, a stack is a cup, and a heap is a ranking. */
record PanelDrawing(Panel panel, double width) {
    private static final int HEADING = 42;
    private static final int ROW = 38;
    private static final int ROWS = 5;
    private static final int LEAST_PLACE = 64;
    private static final int TUBE = 66;
    private static final int SIZE = 23;

    private static final int ENTRY_FILL = 0xf6f5f0;

    /** The same at every step, so that nothing below it jumps from one slide to the next. */
    double height() {
        return HEADING + (panel.form() == Panel.Form.QUEUE ? TUBE + 30 : ROWS * ROW + 4);
    }

    void draw(Surface surface) {
        double counted = Typeface.width(panel.count(), SIZE);
        surface.text(panel.title(), 0, 26, Typeface.fit(panel.title(), 26, width - counted - 20), Palette.INK);
        surface.text(panel.count(), width - counted, 26, SIZE, Palette.QUIET);
        surface.within(0, HEADING, 1, () -> {
            switch (panel.form()) {
                case QUEUE -> drawQueue(surface);
                case STACK -> drawStack(surface);
                case HEAP, LIST -> drawRows(surface);
            }
        });
    }

    private void drawQueue(Surface surface) {
        surface.pen(Palette.EDGE, 3);
        surface.line(0, 0, width, 0);
        surface.line(0, TUBE, width, TUBE);
        List<Entry> entries = queued();
        double squeeze = Math.min(1, width / length(entries));
        double x = 0;
        for (int i = 0; i < entries.size(); i++) {
            double place = squeeze * place(entries.get(i));
            drawEntry(surface, entries.get(i), i == 0, x + 3, 9, place - 6, TUBE - 18);
            x += place;
        }
        surface.text("← front", 0, TUBE + 26, 20, Palette.QUIET);
        surface.text("← back", width - Typeface.width("← back", 20), TUBE + 26, 20, Palette.QUIET);
    }

    /** As many entries as fit at their full size, and always the front and the back. */
    private List<Entry> queued() {
        int most = panel.entries().size();
        while (most > 2 && length(panel.cutTo(most).withGap()) > width) {
            most--;
        }
        return panel.cutTo(most).withGap();
    }

    private static double length(List<Entry> entries) {
        return entries.stream().mapToDouble(PanelDrawing::place).sum();
    }

    private static double place(Entry entry) {
        return Math.max(LEAST_PLACE, Typeface.width(entry.text(), SIZE) + 24);
    }

    /** The entries rest on the bottom, so the pile grows and shrinks at its top. */
    private void drawStack(Surface surface) {
        double left = width / 5;
        double right = width - left;
        double bottom = ROWS * ROW + 2;
        Path2D cup = new Path2D.Double();
        cup.moveTo(left, 0);
        cup.lineTo(left, bottom);
        cup.lineTo(right, bottom);
        cup.lineTo(right, 0);
        surface.stroke(cup, Palette.EDGE, 3);
        List<Entry> entries = fitting(ROWS);
        double top = (ROWS - entries.size()) * ROW;
        for (int i = 0; i < entries.size(); i++) {
            drawEntry(surface, entries.get(i), i == 0, left + 7, top + i * ROW, right - left - 14, ROW - 5);
        }
        if (!entries.isEmpty()) {
            surface.text("top →", left - 12 - Typeface.width("top →", 20), top + 24, 20, Palette.QUIET);
        }
    }

    private void drawRows(Surface surface) {
        boolean ranked = panel.form() == Panel.Form.HEAP;
        double left = ranked ? 32 : 0;
        List<Entry> entries = fitting(ROWS);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (ranked && !entry.gap()) {
                surface.text(Integer.toString(i + 1), 4, i * ROW + 25, SIZE, Palette.QUIET);
            }
            drawEntry(surface, entry, ranked && i == 0, left, i * ROW, width - left, ROW - 5);
        }
    }

    /** The gap takes one of the places, if any entry must be left out. */
    private List<Entry> fitting(int places) {
        return panel.cutTo(panel.size() > places ? places - 1 : places).withGap();
    }

    private void drawEntry(
            Surface surface, Entry entry, boolean next, double x, double y, double width, double height) {
        if (!entry.gap()) {
            Shape box = new RoundRectangle2D.Double(x, y, width, height, 12, 12);
            // The top of a stack is where the search is. What comes next from a queue or a heap is still waiting.
            boolean stack = panel.form() == Panel.Form.STACK;
            surface.fill(box, !next ? ENTRY_FILL : stack ? Palette.CURRENT : Palette.FRONTIER);
            surface.stroke(box, !next ? Palette.RULE : stack ? Palette.THREAD : Palette.FRONTIER_EDGE, 2);
        }
        boolean keyed = !entry.key().isEmpty();
        double size = Typeface.fit(entry.text(), SIZE, width - (keyed ? 40 : 10));
        double baseline = y + (height + Typeface.CAP_HEIGHT * size) / 2;
        if (keyed) {
            surface.text(entry.name(), x + 12, baseline, size, Palette.INK);
            surface.text(entry.key(), x + width - 12 - Typeface.width(entry.key(), size), baseline, size, Palette.INK);
        } else {
            surface.centredText(entry.name(), x + width / 2, baseline, size, entry.gap() ? Palette.QUIET : Palette.INK);
        }
    }
}
