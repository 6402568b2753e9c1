package clew.web.predict;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.predict.Quiz;
import clew.learn.predict.Round;
import clew.learn.predict.paste.HandIn;
import clew.learn.predict.paste.Paste;
import clew.run.address.Address;
import clew.run.address.KeptMazes;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.web.practice.PlainOnly;
import clew.web.practice.SmallMazes;
import clew.web.predict.AnswerSheet.Show;
import clew.web.predict.ScoreTable.Homework;
import clew.web.predict.ScoreTable.Result;
import clew.web.predict.ScoreTable.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Scores the links of one paste. Each is worked out again from its query: its host is ignored, and nothing is fetched. */
final class Scorer {
    /** Scoring a link may cost as much as searching its maze, so the mazes of one paste share this many cells. */
    private static final int MAX_CELLS = 5_000_000;

    private record Attempt(String name, Homework quiz) {}

    private final Lease lease;
    private final Footprint footprint;
    private final KeptMazes store;
    private final Map<String, Homework> quizzes = new LinkedHashMap<>();
    private final Map<Attempt, Row> lastAttempts = new HashMap<>();
    private final Map<String, Integer> firstLines = new HashMap<>();
    private int cellsLeft = MAX_CELLS;

    Scorer(Lease lease, Footprint footprint, KeptMazes store) {
        this.lease = lease;
        this.footprint = footprint;
        this.store = store;
    }

    ScoreTable score(Paste paste) {
        List<Row> rows = paste.handIns().stream().map(this::row).toList();
        return new ScoreTable(List.copyOf(quizzes.values()), rows, paste.leftOut());
    }

    private Row row(HandIn handIn) {
        try {
            AnswerSheet sheet = sheet(handIn.link());
            Result result = result(sheet);
            Row row = new Row(handIn.line(), handIn.name(), result, note(handIn, sheet, result));
            firstLines.putIfAbsent(result.link(), row.line());
            if (!row.name().isEmpty()) {
                lastAttempts.put(new Attempt(row.name(), result.quiz()), row);
            }
            return row;
        } catch (Refusal refusal) {
            return new Row(handIn.line(), handIn.name(), null, String.valueOf(refusal.getMessage()));
        }
    }

    private AnswerSheet sheet(String link) {
        if (link.isEmpty()) {
            throw new Refusal("This line has no link.");
        }
        String[] parts = link.split("\\?", 2);
        if (!parts[0].endsWith("/predict") || link.length() > HandIn.LONGEST_LINK) {
            throw new Refusal("This is not a link to a review of Predict.");
        }
        Params params = SmallMazes.orSample(
                Params.parse(parts.length == 2 ? parts[1] : "").without("watch"));
        if (!params.has("answers")) {
            throw new Refusal("This link holds no answers. It is the quiz’s own link, or it was cut short.");
        }
        Address address = Address.parse(params, store);
        if (address.maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
            throw new Refusal("This link has lost its seed, so its maze is not known.");
        }
        PlainOnly.require(address, "Predict", "/predict");
        return AnswerSheet.parse(address, params);
    }

    private Result result(AnswerSheet sheet) {
        Address address = sheet.address();
        if (address.size() > cellsLeft) {
            throw new Refusal(
                    "The mazes of one paste may have 5,000,000 cells in all. Paste this link again, with fewer others.");
        }
        cellsLeft -= address.size();
        Quiz.requireSolver(address.options().solver());
        Replay replay = lease.replay(address.playable(), footprint);
        Round round = new Quiz(
                        address.options().solver(),
                        address.options().on(replay.summary().maze()))
                .round(replay.trace(), sheet.step(), sheet.answers());
        String wrong = round.score().mistakes().stream()
                .map(mistake -> String.valueOf(round.questions().indexOf(mistake.question()) + 1))
                .collect(joining(", "));
        return new Result(
                quiz(sheet, round, replay),
                round.score().right(),
                round.answered(),
                round.questions().size(),
                wrong,
                sheet.with(Show.REVIEW).link());
    }

    /** Rounds that begin at different steps before the same question are one quiz. */
    private Homework quiz(AnswerSheet sheet, Round round, Replay replay) {
        Address address = sheet.address();
        int first = round.questions().get(0).number();
        String title = address.title() + ", " + replay.shape().words()
                + address.params().text("seed").map(seed -> ", seed " + seed).orElse("")
                + (first == 1 ? "" : ", from question " + first);
        return quizzes.computeIfAbsent(
                first + " " + address.link(),
                key -> new Homework(
                        quizzes.size() + 1, title, sheet.blankFrom(sheet.step()).link()));
    }

    private String note(HandIn handIn, AnswerSheet sheet, Result result) {
        List<String> notes = new ArrayList<>();
        int left = result.questions() - result.answered();
        if (left > 0) {
            notes.add(left + " not answered."
                    + (sheet.show() == Show.REVIEW ? "" : " The link was copied before the review, or cut short."));
        }
        Row earlier = lastAttempts.get(new Attempt(handIn.name(), result.quiz()));
        Integer same = firstLines.get(result.link());
        if (earlier != null) {
            notes.add((result.equals(earlier.result()) ? "Repeats line " : "Another try, after line ") + earlier.line()
                    + ".");
        } else if (same != null && !result.wrong().isEmpty()) {
            // Students who make no mistake all hand in the same link, so only a repeated wrong round is pointed out.
            notes.add("The same answers as line " + same + ".");
        }
        return String.join(" ", notes);
    }
}
