package clew.web.player;

import clew.run.replay.Jump;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import clew.view.Cursor;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.List;

/** A listing in one language, with the other languages on offer. */
public record CodeView(String runQuery, List<Option> languages, List<Line> lines) {
    private static final String ORDER = "{order}";
    private static final String CORNERS = "{corners}";

    /** A line has kinds, and a jump to the next step of one of them, only if steps stop on it. */
    public record Line(
            int number, List<Syntax.Token> tokens, String kinds, String jump, boolean current, boolean changed) {}

    static CodeView of(Listings listings, Language wanted, Cursor cursor, String runQuery) {
        Listing listing = listings.in(wanted);
        List<Line> lines = new ArrayList<>();
        for (Listing.Line line : listing.lines()) {
            String text = line.text().contains(ORDER)
                    ? line.text().replace(ORDER, cursor.view().read("order"))
                    : line.text();
            if (text.contains(CORNERS)) {
                String rule = cursor.view().read("corners");
                if (rule.isEmpty()) {
                    continue; // without diagonals the comment would be blank
                }
                text = text.replace(CORNERS, rule);
            }
            lines.add(new Line(
                    lines.size() + 1,
                    Syntax.colour(text, listing.language()),
                    String.join(" ", line.kinds()),
                    Jump.toLine(line.kinds()),
                    line.kinds().contains(cursor.step().kind()),
                    line.changed()));
        }
        List<Language> languages =
                listings.all().stream().map(Listing::language).toList();
        return new CodeView(
                runQuery,
                Option.of(
                        languages,
                        Language::id,
                        Language::title,
                        listing.language().id()),
                lines);
    }
}
