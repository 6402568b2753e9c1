package clew.run.address;

import clew.Refusal;
import clew.format.mask.PictureMask;
import clew.format.mask.WordMask;
import clew.shape.mask.Mask;
import clew.shape.mask.Outline;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The three ways in which an address names a mask. */
public final class MaskParameters {
    public static final Parameter<Optional<Outline>> OUTLINE =
            Parameter.choice("mask", Outline.values(), Outline::id, "A built-in outline to cut the maze to");
    public static final Parameter<Optional<String>> TEXT = Parameter.text(
            "mask-text",
            "Up to " + WordMask.MAX_LETTERS
                    + " letters or digits to cut the maze to. Without rows and cols, the size suits the word");
    public static final Parameter<Optional<String>> PICTURE = Parameter.text(
            "mask-picture",
            "A picture to cut the maze to, as POST /api/v1/mask packs it. Without rows and cols, the size suits the picture");

    private MaskParameters() {}

    public static Optional<Mask> read(Params params) {
        List<Mask> masks = Stream.<Optional<? extends Mask>>of(
                        OUTLINE.read(params),
                        TEXT.read(params).map(text -> WordMask.parse(TEXT.name(), text)),
                        PICTURE.read(params).map(packed -> PictureMask.parse(PICTURE.name(), packed)))
                .<Mask>flatMap(Optional::stream)
                .toList();
        if (masks.size() > 1) {
            throw new Refusal("A maze has one mask, and this one is to be cut to both "
                    + masks.get(0).words() + " and " + masks.get(1).words() + ".");
        }
        return masks.stream().findFirst();
    }

    public static Params of(Mask mask) {
        if (mask instanceof WordMask word) {
            return Params.NONE.and(TEXT.name(), word.text());
        }
        return mask instanceof PictureMask picture
                ? Params.NONE.and(PICTURE.name(), picture.packed())
                : Params.NONE.and(OUTLINE.name(), ((Outline) mask).id());
    }
}
