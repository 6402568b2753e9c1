package clew.web.player;

import clew.run.replay.Jump;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import clew.view.Cursor;
import clew.view.View;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A listing in one language, with the other languages on offer. */
public record CodeView(String runQuery, List<Option> languages, List<Line> lines) {
    private static final String ORDER = "{order}";
    private static final String RULES = "{corners}";

    /** The characters that fit across the code panel. */
    private static final int WIDTH = 56;

    /** A line has kinds, and a jump to the next step of one of them, only if steps stop on it. */
    public record Line(
            int number, List<Syntax.Token> tokens, String kinds, String jump, boolean current, boolean changed) {}

    static CodeView of(Listings listings, Language wanted, Cursor cursor, String runQuery) {
        Listing listing = listings.in(wanted);
        List<Line> lines = new ArrayList<>();
        for (Listing.Line line : listing.lines()) {
            for (String text : filledIn(line.text(), cursor.view())) {
                lines.add(new Line(
                        lines.size() + 1,
                        Syntax.colour(text, listing.language()),
                        String.join(" ", line.kinds()),
                        Jump.toLine(line.kinds()),
                        line.kinds().contains(cursor.step().kind()),
                        line.changed()));
            }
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

    /** A line with this run's order or rules put in. A comment is then split if it is too long, or dropped if it is blank. */
    private static List<String> filledIn(String line, View view) {
        if (line.contains(RULES)) {
            return view.read("rules")
                    .lines()
                    .flatMap(rule -> wrapped(line.replace(RULES, rule)))
                    .toList();
        }
        return line.contains(ORDER)
                ? wrapped(line.replace(ORDER, view.read("order"))).toList()
                : List.of(line);
    }

    private static Stream<String> wrapped(String comment) {
        if (comment.length() <= WIDTH) {
            return Stream.of(comment);
        }
        int end = comment.lastIndexOf(' ', WIDTH);
        String mark = comment.substring(
                0,
                comment.indexOf(' ', comment.length() - comment.stripLeading().length()));
        return Stream.concat(Stream.of(comment.substring(0, end)), wrapped(mark + "  " + comment.substring(end)));
    }
}
