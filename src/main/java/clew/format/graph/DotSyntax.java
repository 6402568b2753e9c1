package clew.format.graph;

import static org.graphper.parser.grammar.DOTLexer.COMMA;
import static org.graphper.parser.grammar.DOTLexer.EQUAL;
import static org.graphper.parser.grammar.DOTLexer.HTML_STRING;
import static org.graphper.parser.grammar.DOTLexer.ID;
import static org.graphper.parser.grammar.DOTLexer.LB;
import static org.graphper.parser.grammar.DOTLexer.LSB;
import static org.graphper.parser.grammar.DOTLexer.NUMBER;
import static org.graphper.parser.grammar.DOTLexer.RB;
import static org.graphper.parser.grammar.DOTLexer.RSB;
import static org.graphper.parser.grammar.DOTLexer.STRING;
import static org.graphper.parser.grammar.DOTLexer.TABLE;
import static org.graphper.parser.grammar.DOTLexer.TD;
import static org.graphper.parser.grammar.DOTLexer.TR;

import clew.format.graph.GraphText.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.dfa.DFA;
import org.graphper.parser.grammar.DOTLexer;
import org.graphper.parser.grammar.DOTParser;
import org.jspecify.annotations.Nullable;

/** Runs graph-support's DOT grammar within Clew's limits, and makes up for where it differs from Graphviz. */
final class DotSyntax extends BaseErrorListener {
    /** The grammar reserves the last three for HTML labels, though they are ordinary names. */
    private static final Set<Integer> NAMES = Set.of(ID, NUMBER, STRING, HTML_STRING, TABLE, TR, TD);

    /** Outside attributes each name becomes a large part of the parse tree, so there may be fewer of them. */
    private static final int MAX_NAMES = 10_000;

    private final GraphText text;
    private final List<Token> tokens = new ArrayList<>();
    private final Map<Token, List<Word>> lists = new HashMap<>(); // the nodes of "a, b, c", by the token of the first

    DotSyntax(GraphText text) {
        this.text = text;
    }

    /** @param begin the offset of the graph's first word */
    DOTParser.GraphContext parse(int begin) {
        tokenize(begin);
        DOTParser parser = new DOTParser(new CommonTokenStream(new ListTokenSource(tokens)));
        parser.setInterpreter(new ParserATNSimulator(
                parser, parser.getATN(), ownCache(parser.getATN()), new PredictionContextCache()));
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.addErrorListener(this);
        DOTParser.GraphContext graph = parser.graph();
        if (parser.getCurrentToken().getType() != Token.EOF) {
            throw text.refusal(parser.getCurrentToken().getStartIndex(), "goes on after the graph's closing brace.");
        }
        return graph;
    }

    /** ANTLR's shared cache would grow with every new file, and never shrink. */
    private static DFA[] ownCache(ATN atn) {
        return atn.decisionToState.stream()
                .map(state -> new DFA(state, state.decision))
                .toArray(DFA[]::new);
    }

    private void tokenize(int begin) {
        // The lexer knows only Latin-1 letters and misreads a doubled backslash, so it gets a copy with x for those.
        char[] copy = text.text().replace("\\\\", "xx").replace("\\\"", "xx").toCharArray();
        for (int at = 0; at < copy.length; at++) {
            copy[at] = at < begin ? ' ' : copy[at] > 0x7F ? 'x' : copy[at];
        }
        DOTLexer lexer = new DOTLexer(CharStreams.fromString(new String(copy) + "\n")) {
            @Override
            public void action(@Nullable RuleContext context, int rule, int action) {
                // The grammar's actions rewrite a token's text by Java's rules. It is taken from the file instead.
            }
        };
        lexer.setInterpreter(
                new LexerATNSimulator(lexer, lexer.getATN(), ownCache(lexer.getATN()), new PredictionContextCache()));
        lexer.removeErrorListeners();
        lexer.addErrorListener(this);
        int depth = 0;
        boolean inAttributes = false;
        for (int count = 0, names = 0; ; count++) {
            CommonToken token = (CommonToken) lexer.nextToken();
            int type = token.getType();
            depth += type == LB ? 1 : type == RB ? -1 : 0;
            inAttributes = type == LSB || (inAttributes && type != RSB);
            names += !inAttributes && (NAMES.contains(type) || type == LB) ? 1 : 0;
            if (type == Token.EOF) {
                return;
            } else if (count > GraphText.MAX_TOKENS || names > MAX_NAMES) {
                throw GraphText.tooLarge();
            } else if (depth > GraphText.MAX_DEPTH) {
                throw text.refusal(token.getStartIndex(), "nests subgraphs more than 20 deep.");
            }
            if (NAMES.contains(type)) {
                token.setType(ID);
            }
            if (token.getType() == ID && !inAttributes && back(1) == COMMA && back(2) == ID && back(3) != EQUAL) {
                // Graphviz reads "a -> b, c" as two edges. The grammar would make a lone node of c.
                tokens.remove(tokens.size() - 1);
                lists.computeIfAbsent(tokens.get(tokens.size() - 1), first -> new ArrayList<>(List.of(word(first))))
                        .add(word(token));
            } else if (token.getChannel() == Token.DEFAULT_CHANNEL) {
                tokens.add(token);
            }
        }
    }

    private int back(int steps) {
        return tokens.size() < steps
                ? Token.EOF
                : tokens.get(tokens.size() - steps).getType();
    }

    /** The one or more nodes that a token names. */
    List<Word> nodes(Token token) {
        return lists.getOrDefault(token, List.of(word(token)));
    }

    Word word(Token token) {
        String word = text.text().substring(token.getStartIndex(), token.getStopIndex() + 1);
        if (word.startsWith("\"") || word.startsWith("<")) {
            word = word.substring(1, word.length() - 1).replaceAll("\\\\(?:\n|([\"\\\\]))", "$1");
        }
        return new Word(word, token.getStartIndex());
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> recognizer,
            @Nullable Object offender,
            int line,
            int column,
            String message,
            @Nullable RecognitionException cause) {
        if (offender instanceof Token token && token.getType() == Token.EOF) {
            throw text.refusal(text.text().length(), "ends the file before the graph's closing brace.");
        }
        int at = offender instanceof Token token ? token.getStartIndex() : ((DOTLexer) recognizer)._tokenStartCharIndex;
        throw text.refusal(at, "is not valid DOT. An edge is A -> B [weight=3] in a digraph, and A -- B in a graph.");
    }
}
