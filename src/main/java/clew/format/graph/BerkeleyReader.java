package clew.format.graph;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphText.Word;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A search test of Berkeley's CS188, or only the lines of its graph. */
final class BerkeleyReader {
    private static final Pattern START = Pattern.compile("(?im)^[ \\t]*+start_state[ \\t]*+:");
    private static final Pattern GRAPH = block("graph");
    private static final Pattern HEURISTIC = block("heuristic");
    private static final Pattern END = Pattern.compile("(?i)(start_state|goal_states?)\\s*+:\\s*+(.*)");

    private BerkeleyReader() {}

    private static Pattern block(String key) {
        return Pattern.compile("(?ims)^[ \\t]*+" + key + "[ \\t]*+:\\s*+\"\"\"(.*?)(?:\"\"\"|\\z)");
    }

    static boolean recognises(GraphText text) {
        return GRAPH.matcher(text.text()).find()
                || (START.matcher(text.text()).find() && text.text().contains("goal_states:"));
    }

    static GraphDraft read(GraphText text) {
        GraphDraft draft = new GraphDraft(text);
        Matcher graph = GRAPH.matcher(text.text());
        List<Word> lines = graph.find()
                ? text.lines(graph.start(1), graph.end(1))
                : text.lines(0, text.text().length());
        for (Word line : lines) {
            List<Word> words = line.split("\\s+");
            if (END.matcher(line.text()).matches()) {
                continue;
            } else if (words.size() < 3 || words.size() > 4) {
                throw text.refusal(line.at(), "is no edge. One is written as: from action to cost.");
            }
            draft.edge(words.get(0), words.get(2), words.size() == 4 ? words.get(3) : null, Way.FORWARD);
        }
        for (Word line : lines) {
            Matcher end = END.matcher(line.text());
            if (end.matches()) {
                draft.end(end.group(1), new Word(end.group(2), line.at()));
            }
        }
        Matcher heuristic = HEURISTIC.matcher(text.text());
        for (Word line : heuristic.find() ? text.lines(heuristic.start(1), heuristic.end(1)) : List.<Word>of()) {
            List<Word> words = line.split("\\s+");
            if (words.size() != 2) {
                throw text.refusal(line.at(), "is no estimate. One is written as: node value.");
            }
            draft.estimate(words.get(0), words.get(1));
        }
        return draft;
    }
}
