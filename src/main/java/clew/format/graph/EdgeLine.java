package clew.format.graph;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphText.Word;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A line of an edge list, divided into fields. It is an edge if they are two names and perhaps a cost.
 *
 * @param way what the arrow between the names says, if there is one
 */
record EdgeLine(Word line, List<String> fields, Way way) {
    private static final int MAX_LENGTH = 250;
    private static final Pattern BLANKS = Pattern.compile("\\s{3,}+");
    private static final Pattern COMMENT = Pattern.compile("\\s++(?:#|//)\\s[^\"]*+$|;$");
    private static final String NAME = "(\"[^\"]++\"|[^\",;\\t]+?)";
    private static final Pattern ARROW = Pattern.compile(
            NAME + "\\s*+(<-{1,2}>|↔|-{1,2}>|→|=>|<-{1,2}|←|--|—|(?<=\\s)[-–](?=\\s))\\s*+(?![-<>])(.*+)");
    private static final Pattern HYPHEN = Pattern.compile("([\\p{L}\\p{N}]++)([-–])([\\p{L}\\p{N}]++(?:[\\s:=(].*+)?)");
    private static final Pattern WITH_COST = Pattern.compile("(.+?)(\\s*+[:=,;(\\[]\\s*+|\\s++)"
            + "(?:(?i:weight|cost|label)\\s*+[:=]?\\s*+)?(" + GraphText.NUMBER + "|[0-9]++,[0-9]{1,2})[)\\]]?");
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile(".*\\s[0-9]+");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("-?[0-9]++,(?![0-9]{3}$)[0-9]++");
    private static final Pattern SPACED_WITH_COMMA = Pattern.compile("[^\\s,]++ ++[^\\s,]++ ++-?[0-9]++,[0-9]++");
    private static final Pattern WORDLIKE = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern TUPLE = Pattern.compile("^\\((\\p{L}[^(),]*+,[^()]++)\\),?$");
    private static final Pattern LIST = Pattern.compile(
            "(?!(?i:title|name|graph|nodes|vertices|note|(?:un)?directed)\\s*:)([\\p{L}\\p{N}][^:,;\\t]*+):\\s*+([^:]*+)");
    private static final Pattern NEIGHBOUR = Pattern.compile("[^\\s(]++(?:\\s*+\\([^)]*+\\))?|\\S++");

    static EdgeLine of(Word line) {
        if (line.text().length() > MAX_LENGTH) {
            return new EdgeLine(line, List.of(), Way.UNSAID);
        }
        String text = bare(line);
        Matcher arrow = ARROW.matcher(text);
        if (arrow.matches()) {
            return joined(line, arrow);
        }
        List<String> fields = fields(text);
        if (fields.size() == 3 && GraphText.isNumber(fields.get(2))) {
            fields.set(1, fields.get(1).replaceFirst("(?<=.):$", ""));
        }
        Matcher hyphen = HYPHEN.matcher(text);
        // In "A-B 3" the hyphen joins two nodes, and in "Cluj-Napoca Turda" it is part of a name.
        if (hyphen.matches()
                && fields.stream().skip(1).noneMatch(field -> field.chars().anyMatch(Character::isLetter))
                && fields.stream().skip(1).filter(GraphText::isNumber).count() < 2) {
            return joined(line, hyphen);
        }
        return new EdgeLine(line, fields.size() == 2 ? withCost(fields.get(0), fields.get(1)) : fields, Way.UNSAID);
    }

    private static String bare(Word line) {
        // Long runs of blanks only line columns up, and would make the patterns slow.
        String squeezed =
                BLANKS.matcher(line.text()).replaceAll(run -> run.group().contains("\t") ? "\t" : "  ");
        return TUPLE.matcher(COMMENT.matcher(squeezed).replaceFirst("")).replaceFirst("$1");
    }

    /** The edges of a chain, "A -> B -> C", or of a list of targets, "A -> B, C". Any other line stays as it is. */
    List<EdgeLine> edges() {
        if (way == Way.UNSAID || !fields.isEmpty()) {
            return List.of(this);
        }
        List<EdgeLine> edges = new ArrayList<>();
        String rest = bare(line);
        for (Matcher arrow = ARROW.matcher(rest); arrow.matches(); arrow = ARROW.matcher(rest)) {
            String from = arrow.group(1);
            rest = arrow.group(3);
            Matcher next = ARROW.matcher(rest);
            boolean chain = next.matches();
            // After a plain dash the rest is not split at commas, since such a line is more likely a title than a list
            // of targets.
            for (String to : chain
                    ? List.of(next.group(1))
                    : List.of(rest.split(arrow.group(2).matches("[-–—]") ? "\n" : ","))) {
                edges.add(part(from, arrow.group(2), to));
            }
            // Nothing says which edges of a chain a cost is for.
            if (chain
                    && Stream.of(next.group(1), next.group(3))
                            .anyMatch(to -> withCost(from, to).size() > 2)) {
                return List.of(this);
            }
        }
        return isList(edges) ? edges : List.of(this);
    }

    /** The edges of "A: B C" or "A: B 3, C 4", or the node alone of "A:". Empty if the line is no such list. */
    List<EdgeLine> neighbours() {
        Matcher list = LIST.matcher(way == Way.UNSAID && !fields.isEmpty() ? bare(line) : "");
        if (!list.matches()) {
            return List.of();
        }
        String from = list.group(1).strip();
        String rest = list.group(2).replaceFirst("^\\[(.*)\\]$", "$1");
        if (rest.matches("|[-–—]")) {
            return List.of(new EdgeLine(line, List.of(from), Way.FORWARD));
        }
        boolean oneCost = !GraphText.isNumber(from) && rest.matches("\\S++ ++" + GraphText.NUMBER);
        List<EdgeLine> edges = (rest.contains(",") || oneCost
                        ? Stream.of(rest.split(","))
                        : NEIGHBOUR.matcher(rest).results().map(MatchResult::group))
                .map(to -> part(from, "->", to))
                .toList();
        return isList(edges) ? edges : List.of();
    }

    private EdgeLine part(String from, String sign, String to) {
        EdgeLine edge = of(new Word(from + " " + sign + " " + to.strip(), line.at()));
        return new EdgeLine(line, edge.fields(), edge.way());
    }

    /** A number among names may be a cost, so such a line is not taken for a list. */
    private static boolean isList(List<EdgeLine> edges) {
        return edges.stream()
                        .allMatch(edge -> edge.looksLikeEdge()
                                && edge.names().stream().noneMatch(name -> name.matches(".*[()\\]].*")))
                && edges.stream()
                                .flatMap(edge -> edge.names().stream())
                                .map(GraphText::isNumber)
                                .distinct()
                                .count()
                        == 1;
    }

    private static EdgeLine joined(Word line, Matcher parts) {
        String sign = parts.group(2);
        List<String> fields = new ArrayList<>(withCost(parts.group(1), parts.group(3)));
        boolean broken = !fields.get(1).startsWith("\"")
                && (ARROW.matcher(fields.get(1)).matches() || fields.get(1).matches(".*[,;:\\t\\[].*"));
        fields.replaceAll(field -> field.replaceAll("^([\"'])(.*)\\1$", "$2"));
        if (sign.matches("<-+|←")) {
            fields.add(0, fields.remove(1));
        }
        Way way = sign.matches("-+>|→|=>|<-+|←") ? Way.FORWARD : Way.BOTH;
        return new EdgeLine(line, broken ? List.of() : fields, way);
    }

    /** Takes a cost off the end of the second name, unless it is a name such as "Room 2" after "Room 1". */
    private static List<String> withCost(String from, String rest) {
        Matcher cost = WITH_COST.matcher(rest);
        boolean split = cost.matches()
                && !(cost.group(2).equals(" ")
                        && ENDS_IN_NUMBER.matcher(from).matches()
                        && !ENDS_IN_NUMBER.matcher(cost.group(1)).matches());
        return split ? List.of(from, cost.group(1), cost.group(3).replace(',', '.')) : List.of(from, rest);
    }

    /** A mark that divides the line into three fields is taken before one that stands in it once, perhaps in a name. */
    private static char separator(String line) {
        return "\t;|,"
                .chars()
                .mapToObj(mark -> (char) mark)
                .filter(mark -> line.indexOf(mark) >= 0)
                .min(Comparator.comparing(mark -> line.indexOf(mark) == line.lastIndexOf(mark)))
                .orElse(' ');
    }

    private static List<String> fields(String text) {
        String bare = text.replaceAll("\"[^\"]*+\"", "q");
        char separator = SPACED_WITH_COMMA.matcher(bare).matches() ? ' ' : separator(bare);
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ' && separator != '\t')
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            List<String> fields = new ArrayList<>();
            parser.forEach(record -> record.forEach(field -> fields.add(field.strip())));
            fields.replaceAll(field -> DECIMAL_COMMA.matcher(field).matches() && fields.indexOf(field) > 1
                    ? field.replace(',', '.')
                    : field);
            // Runs of blanks line columns up, and a spreadsheet fills short rows with empty cells.
            if (Character.isWhitespace(separator)) {
                fields.removeIf(String::isEmpty);
            }
            while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
                fields.remove(fields.size() - 1);
            }
            return fields;
        } catch (IOException | UncheckedIOException unclosedQuote) {
            return List.of();
        }
    }

    /** Whether it has the fields of an edge, whatever stands for the cost. */
    boolean hasEdgeFields() {
        return (fields.size() == 2 || fields.size() == 3) && names().stream().noneMatch(String::isEmpty);
    }

    /** Whether it is an edge on the face of it, and no row of a drawing. */
    boolean looksLikeEdge() {
        return hasEdgeFields()
                && names().stream().allMatch(name -> WORDLIKE.matcher(name).find())
                && (fields.size() == 2 || GraphText.isNumber(fields.get(2)));
    }

    /** Whether it is only marks, as a row of walls or a bracket round a matrix is. */
    boolean looksLikeDrawing() {
        return line.text().matches("[^\\p{L}\\p{N}>?]+|\\[.*\\],?");
    }

    /** Whether it is a row of three or more words. */
    boolean looksLikeHeader() {
        return fields.size() > 2 && fields.stream().allMatch(field -> field.matches("\\p{L}.+"));
    }

    List<String> names() {
        return fields.subList(0, Math.min(2, fields.size()));
    }

    Word field(int index) {
        return new Word(fields.get(index), line.at());
    }

    /** With only these columns, where it has them. */
    EdgeLine select(List<Integer> columns) {
        return new EdgeLine(
                line,
                columns.stream()
                        .takeWhile(column ->
                                column < fields.size() && !fields.get(column).isEmpty())
                        .map(fields::get)
                        .toList(),
                way);
    }
}
