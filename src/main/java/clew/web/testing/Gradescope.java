package clew.web.testing;

import clew.learn.testing.Score;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** That service's {@code results.json}. It marks one submission at a time, whose tests are then the kinds of maze. */
record Gradescope(
        int score,
        String output,
        @JsonProperty("output_format") String outputFormat,
        List<Item> tests) {
    /** In its other formats, what a program printed could become markup. */
    private static final String PLAIN = "text";

    record Item(
            String name,
            int score,
            @JsonProperty("max_score") int maxScore,
            String status,
            String output) {
        static Item of(String name, int score, int maxScore, String output) {
            return new Item(name, score, maxScore, score == maxScore && score > 0 ? "passed" : "failed", output);
        }
    }

    static Gradescope of(Submissions all) {
        int full = all.fullScore();
        List<Submissions.Marked> each = all.submissions();
        Submissions.Marked first = each.get(0);
        List<Item> tests = each.size() == 1 && !first.scores().isEmpty()
                ? first.scores().stream().map(Gradescope::ofKind).toList()
                : each.stream()
                        .map(one -> Item.of(one.name(), Score.passed(one.scores()), full, one.report()))
                        .toList();
        long passed = each.stream().filter(Submissions.Marked::hasPassed).count();
        String output = each.size() == 1 ? first.report() : passed + " of " + each.size() + " submissions passed.";
        return new Gradescope(tests.stream().mapToInt(Item::score).sum(), output, PLAIN, tests);
    }

    private static Item ofKind(Score kind) {
        return Item.of(
                kind.name(), kind.passed(), kind.total(), kind.passed() + " of " + kind.total() + " mazes passed.");
    }
}
