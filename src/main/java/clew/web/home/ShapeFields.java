package clew.web.home;

import static clew.run.address.MaskParameters.OUTLINE;
import static clew.run.address.MaskParameters.PICTURE;
import static clew.run.address.MaskParameters.TEXT;

import clew.Refusal;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.shape.RoundGrid;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Outline;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The fields of a {@link RunForm} that choose the shape and the mask. Their one select of masks has two choices more than
 * the parameter {@code mask}: a word and a picture, each of which brings out a field of its own.
 */
public record ShapeFields(Params values) {
    private static final String WORD_CHOICE = "word";
    private static final String PICTURE_CHOICE = "picture";

    /** The box that leaves the size to the word or the picture. */
    private static final String FIT = "fit";

    /** The fields for a run. The box is ticked if the run has the size that it would have been given anyway. */
    static Params ofRun(Params run) {
        if (!run.has(TEXT.name()) && !run.has(PICTURE.name())) {
            return run;
        }
        Params unsized = run.without("rows", "cols");
        Tiling size = MazeSource.Generated.parse(run).recipe().rooms();
        return size.equals(MazeSource.Generated.parse(unsized).recipe().rooms()) ? unsized : run;
    }

    private String shape() {
        return values.text("shape").orElse(TilingKind.SQUARE.id()).toLowerCase(Locale.ROOT);
    }

    private String mask() {
        if (values.mentions(OUTLINE.name())) {
            return values.text(OUTLINE.name()).orElse("").toLowerCase(Locale.ROOT);
        }
        return values.has(TEXT.name()) ? WORD_CHOICE : values.has(PICTURE.name()) ? PICTURE_CHOICE : "";
    }

    private boolean hasOwnMask() {
        return mask().equals(WORD_CHOICE) || mask().equals(PICTURE_CHOICE);
    }

    boolean isSquare() {
        return shape().equals(TilingKind.SQUARE.id());
    }

    public boolean isRound() {
        return shape().equals(TilingKind.ROUND.id());
    }

    /** As {@link Offer#key} would give it for the maze that they ask for. */
    String key() {
        return shape() + (mask().isEmpty() ? "" : "-masked");
    }

    /** The fields that these choices hide, or that are no parameters of an address. */
    List<String> hidden() {
        List<String> hidden = new ArrayList<>();
        if (!mask().equals(WORD_CHOICE)) {
            hidden.add(TEXT.name());
        }
        if (!mask().equals(PICTURE_CHOICE)) {
            hidden.add(PICTURE.name());
        }
        if (hasOwnMask()) {
            hidden.addAll(values.has(FIT) ? List.of(OUTLINE.name(), "rows", "cols") : List.of(OUTLINE.name()));
        }
        return hidden;
    }

    /** Refuses the choice of a word or a picture where none came with it, naming the part of the form that has them. */
    public void requireFilled(String part) {
        if (mask().equals(WORD_CHOICE) && word().isEmpty()) {
            throw new Refusal("Type a word under “" + part + "”, or choose another mask there.");
        }
        if (mask().equals(PICTURE_CHOICE) && picture().isEmpty()) {
            throw new Refusal("Choose a picture under “" + part + "”, or another mask.");
        }
    }

    public List<Option> shapes() {
        return Option.of(List.of(TilingKind.values()), TilingKind::id, TilingKind::title, shape());
    }

    public List<Option> masks() {
        List<String> ids = Stream.of(
                        Stream.of(""),
                        Arrays.stream(Outline.values()).map(Outline::id),
                        Stream.of(WORD_CHOICE, PICTURE_CHOICE))
                .flatMap(some -> some)
                .toList();
        return Option.of(ids, id -> id, id -> id.isEmpty() ? "None" : RunForm.capital(id), mask());
    }

    /** What the closed menu shows: the mask if there is one, and otherwise the shape. */
    public String summary() {
        return (mask().isEmpty() ? shapes() : masks())
                .stream().filter(Option::selected).findFirst().orElseThrow().text();
    }

    public String word() {
        return values.text(TEXT.name()).orElse("");
    }

    public String picture() {
        return values.text(PICTURE.name()).orElse("");
    }

    public boolean fits() {
        return values.has(FIT) || !hasOwnMask() || !(values.has("rows") || values.has("cols"));
    }

    public int maxCells() {
        return Tiling.MAX_CELLS;
    }

    public int maxRings() {
        return RoundGrid.MAX_RINGS;
    }
}
