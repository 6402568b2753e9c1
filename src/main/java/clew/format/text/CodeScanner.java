package clew.format.text;

import clew.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lists and strings of source code. It knows no language, only what the common ones share: brackets, quotes
 * and comments.
 */
final class CodeScanner {
    private static final int DEEPEST = 100;
    private static final Pattern COMMENT =
            Pattern.compile("//.*+|/\\*(?s:.*?)(?:\\*/|\\z)|(?:#|%|--)(?![,\\]\\[(\\\\]| *+,).*+|```.*+");
    private static final Pattern STRING = Pattern.compile(
            "(?s)(\"\"\"|''').*?(?:\\1|\\z)|`[^`]*+`|\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<!\\p{L}{2})'(?:[^'\\\\\\n]++|\\\\.)*+'");
    private static final String ATOM_ENDS = " \t\n,;\"'`[]{}()";

    private final String text;
    private final Alphabet alphabet;
    private final Deque<Bracket> open = new ArrayDeque<>();
    private final RowRuns lists = new RowRuns();
    private final RowRuns strings = new RowRuns();
    private final List<Table> flatLists = new ArrayList<>();
    private final List<Line> passages = new ArrayList<>();
    private int at;
    private int lineNumber;

    /** A bracket that is not closed yet, and the items so far inside it. */
    private static final class Bracket {
        final Line opening;
        final int glueMark;
        final StringBuilder items = new StringBuilder();
        final List<Line> pieces = new ArrayList<>(); // the items before the last line break or semicolon
        int pieceFrom;
        int firstRowFrom = -1; // where the first list inside it begins
        boolean holdsRows;
        boolean awaitsItem = true;

        Bracket(Line opening, int glueMark) {
            this.glueMark = glueMark;
            this.opening = opening;
            this.pieceFrom = opening.to();
        }
    }

    /** @param passage the part of the text to read */
    CodeScanner(String text, Line passage, Alphabet alphabet) {
        this.text = text;
        this.alphabet = alphabet;
        this.at = passage.from();
        this.lineNumber = passage.number();
        Matcher comment = COMMENT.matcher(text).useTransparentBounds(true);
        Matcher string = STRING.matcher(text).useTransparentBounds(true);
        while (at < passage.to() && open.size() < DEEPEST) {
            char symbol = text.charAt(at);
            if ("/#%-`".indexOf(symbol) >= 0 && comment.region(at, passage.to()).lookingAt()) {
                skipTo(comment.end());
            } else if ("\"'`".indexOf(symbol) >= 0
                    && string.region(at, passage.to()).lookingAt()) {
                string(string.start(1) < 0 ? 1 : 3, string.end());
            } else if (ATOM_ENDS.indexOf(symbol) >= 0) {
                punctuation(symbol);
            } else {
                atom(passage.to());
            }
        }
    }

    /** Each list of lists. */
    List<Table> tables() {
        return lists.runs().stream()
                .map(rows -> new Table(rows, Table.Form.LISTED, cutShort(rows.get(0))))
                .toList();
    }

    /** Each single list, in rows as its lines or semicolons part it. */
    List<Table> flatTables() {
        return flatLists;
    }

    /** Each series of strings on one line each, without their quotes. */
    List<List<Line>> strings() {
        return strings.runs();
    }

    /** The strings that run over several lines, as they stand between their quotes. */
    List<Line> passages() {
        return passages;
    }

    private @Nullable Refusal cutShort(Line firstRow) {
        return open.stream()
                .filter(bracket -> bracket.firstRowFrom == firstRow.from())
                .findFirst()
                .map(bracket ->
                        bracket.opening.refusal("opens a bracket that is never closed. The grid may be cut short."))
                .orElse(null);
    }

    private void skipTo(int end) {
        for (; at < end; at++) {
            lineNumber += text.charAt(at) == '\n' ? 1 : 0;
        }
    }

    private void string(int quotes, int end) {
        int inner = Math.max(at + quotes, end - quotes);
        Line content = new Line(lineNumber, text.substring(at + quotes, inner), at + quotes, inner);
        if (content.holds("\n") || quotes > 1) {
            add(passages, content);
        } else if (content.length() > 1) {
            strings.add(content, open.peek());
        }
        // Quotes round "0010" mean four cells, and not the number ten.
        if (takesItems()) {
            item(
                    content.length() > 2 && Character.isDigit(content.at(0))
                            ? Alphabet.NO_CELL
                            : alphabet.code(content.text()));
        }
        lists.between("\"");
        skipTo(end);
    }

    private void atom(int limit) {
        int from = at;
        while (at < limit && ATOM_ENDS.indexOf(text.charAt(at)) < 0 && (at == from || !text.startsWith("//", at))) {
            at += text.charAt(at) == '\\' && at + 1 < limit && text.charAt(at + 1) != '\n' ? 2 : 1;
        }
        String atom = text.substring(from, at);
        if (takesItems() && !atom.equals("new") && !atom.equals("\\")) {
            item(alphabet.code(atom));
        }
        lists.between(atom);
        strings.between(atom);
    }

    /**
     * Whether an item that is read now belongs to a row. Only an innermost list can be a row, so nothing else uses up a
     * code of the alphabet.
     */
    private boolean takesItems() {
        return !open.isEmpty()
                && !open.getFirst().holdsRows
                && open.getFirst().items.length() <= Table.WIDEST;
    }

    private void item(char code) {
        if (takesItems()) {
            open.getFirst().items.append(code);
            open.getFirst().awaitsItem = false;
        }
    }

    private void punctuation(char symbol) {
        Bracket bracket = open.peek();
        if ("[{(".indexOf(symbol) >= 0) {
            open.push(new Bracket(new Line(lineNumber, "", at, at + 1), lists.mark()));
            lists.between("[");
        } else if (bracket != null && "]})".indexOf(symbol) >= 0) {
            if (text.startsWith(",  ", at - 3)) {
                item(' ');
            }
            close(open.pop());
        } else if (bracket != null && symbol == ',') {
            if (bracket.awaitsItem) {
                item(' '); // as Java prints a blank in a list
            }
            bracket.awaitsItem = true;
        } else if (bracket != null && (symbol == ';' || symbol == '\n')) {
            endPiece(bracket);
            bracket.awaitsItem = false;
        }
        if ("[]{}();".indexOf(symbol) >= 0) {
            strings.between(String.valueOf(symbol));
        }
        if (symbol == ';') {
            lists.between(";");
        }
        skipTo(at + 1);
    }

    private void endPiece(Bracket bracket) {
        if (!bracket.holdsRows && !bracket.items.isEmpty()) {
            add(bracket.pieces, new Line(lineNumber, bracket.items.toString(), bracket.pieceFrom, at));
            bracket.items.setLength(0);
        }
        bracket.pieceFrom = at + 1;
    }

    private void close(Bracket bracket) {
        endPiece(bracket);
        Bracket outer = open.peek();
        int from = bracket.opening.from();
        String items = bracket.pieces.stream().map(Line::text).collect(Collectors.joining());
        if (!bracket.holdsRows && items.length() <= 1 && (items.isEmpty() || isBesideAName(from))) {
            // In Cell(1) the argument is the cell. In int[] or row[3] the brackets are no list at all.
            if (outer != null && !items.isEmpty() && !outer.items.isEmpty() && text.charAt(from) == '(') {
                outer.items.setCharAt(outer.items.length() - 1, items.charAt(0));
            }
            return;
        }
        if (bracket.holdsRows) {
            lists.between("]");
        } else {
            lists.backTo(bracket.glueMark);
            lists.add(new Line(bracket.opening.number(), items, from, at + 1), outer);
            if (lists.isOverfull()) {
                throw Table.tooLarge();
            }
            if (bracket.pieces.size() > 1) {
                add(flatLists, new Table(bracket.pieces, Table.Form.LISTED));
            }
        }
        if (outer != null && !outer.holdsRows) {
            outer.holdsRows = true;
            outer.firstRowFrom = from;
            outer.pieces.clear();
        }
    }

    private boolean isBesideAName(int from) {
        char before = from == 0 ? ' ' : text.charAt(from - 1);
        char after = at + 1 == text.length() ? ' ' : text.charAt(at + 1);
        return Character.isLetterOrDigit(before) || before == ']' || Character.isLetter(after);
    }

    private static <T> void add(List<T> list, T item) {
        if (list.size() == Source.MAX_LINES) {
            throw Table.tooLarge();
        }
        list.add(item);
    }
}
