package clew.web.predict;

import static java.util.stream.Collectors.joining;

import clew.run.address.Address;
import clew.run.address.Params;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A student's answer sheet. It travels in the page's address, so a round outlives a reload and needs no session.
 *
 * @param step where the round begins
 * @param answers the cells chosen, one for each question so far
 */
record AnswerSheet(Address address, int step, List<Integer> answers, Show show) {
    private static final Pattern CELLS = Pattern.compile("[0-9]{1,7}(?:\\.[0-9]{1,7})*+");

    enum Show {
        QUESTION,
        /** The last answer, which was wrong. */
        MISTAKE,
        REVIEW;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static AnswerSheet parse(Address address, Params params) {
        return new AnswerSheet(
                address,
                params.step("step"),
                params.text("answers").map(AnswerSheet::cells).orElse(List.of()),
                params.choice("show", Show.values(), Show::id).orElse(Show.QUESTION));
    }

    private static List<Integer> cells(String text) {
        if (!CELLS.matcher(text).matches()) {
            throw Params.refusal("answers", text, "cell numbers with full stops between them");
        }
        return Arrays.stream(text.split("\\.")).map(Integer::valueOf).toList();
    }

    AnswerSheet answering(int cell) {
        List<Integer> more = new ArrayList<>(answers);
        more.add(cell);
        return new AnswerSheet(address, step, more, Show.QUESTION);
    }

    AnswerSheet with(Show other) {
        return new AnswerSheet(address, step, answers, other);
    }

    AnswerSheet blankFrom(int first) {
        return new AnswerSheet(address, first, List.of(), Show.QUESTION);
    }

    Params params() {
        return address.params()
                .andUnless("step", step, 1)
                .andUnless("answers", answers.stream().map(String::valueOf).collect(joining(".")), "")
                .andUnless("show", show.id(), Show.QUESTION.id());
    }

    String link() {
        return "/predict?" + params().query();
    }
}
