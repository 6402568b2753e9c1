package clew.web.predict;

import clew.learn.Terms;
import clew.learn.predict.Feedback;
import clew.learn.predict.Question;
import clew.learn.predict.Round;
import clew.run.address.Params;
import clew.shape.CellNames;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.solve.catalogue.Solver;
import clew.web.practice.NodeRow;
import clew.web.practice.SmallMazes;
import clew.web.predict.AnswerSheet.Show;
import java.util.List;
import java.util.stream.IntStream;

/** What the page says about a round: its score, the last answer, the review, and where the student can go. */
public final class RoundView {
    /** An entry of the review. Its link is to the step that answers it, in the player. */
    public record Mistake(int question, int step, String explanation, String right, String link) {}

    private final AnswerSheet sheet;
    private final Round round;
    private final RoundState turn;
    private final String rule;
    private final Shape shape;

    RoundView(AnswerSheet sheet, Round round, RoundState turn, String rule, Shape shape) {
        this.sheet = sheet;
        this.round = round;
        this.turn = turn;
        this.rule = rule;
        this.shape = shape;
    }

    public String title() {
        return solver().title();
    }

    public String rule() {
        return rule;
    }

    public String say(String text) {
        return new Terms(shape).say(text);
    }

    public boolean graph() {
        return shape instanceof Graph;
    }

    /** What a student types to name a cell. */
    public String typing() {
        if (shape instanceof Tiling tiling) {
            return tiling.kind() == TilingKind.ROUND ? "ring,place" : "row,column";
        }
        return "name";
    }

    public List<NodeRow> nodes() {
        return NodeRow.all(shape);
    }

    public boolean asking() {
        return turn instanceof RoundState.Asking;
    }

    public boolean correcting() {
        return turn instanceof RoundState.Correcting;
    }

    public boolean reviewing() {
        return turn instanceof RoundState.Reviewing;
    }

    public int questions() {
        return round.questions().size();
    }

    public int answered() {
        return round.answered();
    }

    public String heading() {
        if (reviewing()) {
            return questions() == 0 ? "Nothing to predict" : "Review";
        }
        return "Question " + (answered() + (asking() ? 1 : 0)) + " of " + questions();
    }

    /** A review is what gets handed in, so it counts every question, answered or not. */
    public String score() {
        return round.score().right() + " of " + (reviewing() ? questions() : answered()) + " right";
    }

    public boolean flawless() {
        return questions() > 0 && round.score().right() == questions();
    }

    /** How many questions were left out; empty if none was. */
    public String unanswered() {
        int left = questions() - answered();
        return left == 0 ? "" : left + (left == 1 ? " question is" : " questions are") + " not answered.";
    }

    /** Which of the run's questions this round holds; empty if it holds them all. */
    public String extent() {
        if (questions() == 0 || (round.questions().get(0).number() == 1 && round.later() == null)) {
            return "";
        }
        int first = round.questions().get(0).number();
        String which =
                questions() == 1 ? "question " + first : "questions " + first + " to " + (first + questions() - 1);
        return "This round is only part of the search: " + which + ".";
    }

    /** For each question: right, wrong or ahead. */
    public List<String> marks() {
        List<Feedback> answers = round.score().answers();
        return IntStream.range(0, questions())
                .mapToObj(i -> i >= answers.size() ? "ahead" : answers.get(i).isRight() ? "right" : "wrong")
                .toList();
    }

    /** Why the last answer was right; empty if it was not. */
    public String praise() {
        return round.last()
                .filter(Feedback::isRight)
                .map(Feedback::explanation)
                .map(CellNames::unbroken)
                .orElse("");
    }

    /** The cell that the search takes, when a mistake is being corrected. */
    public String right() {
        return turn instanceof RoundState.Correcting correcting
                ? name(correcting.mistake().question().right())
                : "";
    }

    public List<Mistake> mistakes() {
        return round.score().mistakes().stream().map(this::mistake).toList();
    }

    private Mistake mistake(Feedback feedback) {
        Question question = feedback.question();
        return new Mistake(
                round.questions().indexOf(question) + 1,
                question.answerStep(),
                CellNames.unbroken(feedback.explanation()),
                name(question.right()),
                watchLink() + "&step=" + question.answerStep());
    }

    private String name(int cell) {
        return CellNames.unbroken(shape.name(cell));
    }

    /** What the form sends besides an answer. */
    public Params fields() {
        return sheet.params();
    }

    public String onwardLink() {
        return sheet.with(Show.QUESTION).link();
    }

    public String onwardText() {
        return round.open().isPresent() ? "Next question" : "See the review";
    }

    public String reviewLink() {
        return sheet.with(Show.REVIEW).link();
    }

    /** From a review, to the questions that are left; empty if there are none. */
    public String resumeLink() {
        return round.open().isPresent()
                ? onwardLink()
                : round.unanswered()
                        .map(question -> sheet.blankFrom(question.step()).link())
                        .orElse("");
    }

    public String againLink() {
        return sheet.blankFrom(questions() == 0 ? 1 : sheet.step()).link();
    }

    public boolean canRepeat() {
        return questions() > 0 || sheet.step() > 1;
    }

    public String anotherLink() {
        return "/predict?"
                + SmallMazes.another(sheet.address(), solver())
                        .and(sheet.address().options().params())
                        .query();
    }

    public String watchLink() {
        return sheet.address().link();
    }

    public List<Choice> solvers() {
        return Choice.all(sheet.address());
    }

    private Solver solver() {
        return sheet.address().options().solver();
    }
}
