package clew.learn.testing;

import clew.learn.check.Cause;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.testing.Failure.Fault;
import clew.solve.catalogue.Solver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges one run of a program whose habit is known as far as it can be. */
record Examiner(Plan plan, Habit habit, Sketch maze) {
    /** Of an endless output, enough to show where it goes round. */
    private static final int BEGINNING = 20_000;

    /** The reader's advice is for a page that has a choice of subject. A runner has an option for it. */
    private static final Map<String, String> FOR_RUNNER = Map.of(
            "check them as one.", "test with --prints path.",
            "Check it as a path,", "Test with --prints path,");

    /** The reader's words before what is wrong with a path that would be right as visits. */
    private static final String AS_A_PATH = "As a path: ";

    /** @param seconds the limit that it ran under */
    Optional<Failure> judge(ProgramRun run, int seconds) {
        return switch (run.ended()) {
            case TIME ->
                unfinished(
                        run,
                        Fault.TIME,
                        "The program timed out: it was still running after " + TerminalText.count(seconds, "second")
                                + ".");
            case OUTPUT ->
                unfinished(
                        run,
                        Fault.OUTPUT,
                        "The program's output seems endless: it was stopped at " + Plan.MAX_OUTPUT / 1000 + " KB.");
            case EXIT ->
                run.status() == 0 || exitsForNoPath(run)
                        ? judge(read(run.output()), !run.output().isBlank() || Transcript.deniesPath(run.errors()))
                        : unfinished(run, Fault.CRASH, Crash.reason(run));
        };
    }

    private Transcript read(String output) {
        return Transcript.of(maze, output, plan, habit.coordinates());
    }

    /** To say that there is no path and end with status 1 is good manners, and no crash. */
    private boolean exitsForNoPath(ProgramRun run) {
        String errors = run.errors().strip();
        boolean says = errors.isEmpty()
                ? Transcript.deniesPath(run.output())
                : errors.lines().count() == 1 && Transcript.deniesPath(errors);
        return says && (run.status() == 1 || run.status() == 2 || run.status() == 255) && !maze.hasPath();
    }

    private Optional<Failure> unfinished(ProgramRun run, Fault fault, String reason) {
        String output = run.output();
        boolean cut = output.length() > BEGINNING || fault != Fault.CRASH;
        if (cut) {
            int lastBreak = output.lastIndexOf('\n', BEGINNING);
            output = output.substring(0, lastBreak > 0 ? lastBreak : Math.min(output.length(), BEGINNING));
        }
        Subject subject = plan.prints() == null && !habit.isKnown() ? Subject.VISITS : habit.subject(plan);
        ParsedOutput answer = read(output).as(subject);
        List<Spot> spots = answer.doubt == null ? answer.spots : List.of();
        spots = spots.subList(0, Math.min(spots.size(), Failure.MAX_REPLAYED));
        String more = fault == Fault.CRASH
                ? maze.hasPath() ? "" : " This maze has no path, and the program should say so or print none."
                : " Look for a loop that never ends, or a cell that is never marked as visited.";
        if (answer.judge.report(spots) instanceof Report.Wrong wrong
                && wrong.spot() != null
                && !answer.judge.check().withOtherSubject().judge().accepts(spots)) {
            more = " Before that: " + wrong.reason();
        } else if (fault == Fault.OUTPUT && maze.isLarge()) {
            // This is no failure: a right program that prints its whole state at each step prints this much on a large
            // maze. An endless output shows on the small mazes too.
            return Optional.empty();
        }
        String cause = fault == Fault.CRASH ? reason : "";
        return Optional.of(Failure.of(maze, fault, cause, reason + more, subject, spots));
    }

    private Optional<Failure> judge(Transcript printed, boolean saysAnything) {
        if (habit.subject(plan) == Subject.PATH) {
            return isRightPath(printed) ? Optional.empty() : failure(printed, path(printed), "");
        }
        ParsedOutput visits = visits(printed);
        boolean both = habit.isJudgedOnBoth(plan);
        // Some programs print their visits only once they have found the goal.
        boolean excused = printed.hasNoCells() && !maze.hasPath() && (saysAnything || plan.prints() == null);
        if (!visits.isRight() && !excused) {
            boolean choice = both && maze.hasPath() && isRightPath(printed);
            return failure(
                    printed, visits, choice ? " The path is right. To be judged by it alone, add --prints path." : "");
        }
        if (plan.prints() == null
                && maze.hasPath()
                && printed.endsInDenial()
                && !printed.path().isRight()) {
            String reason = "The visits are right and reach the goal, but the program says that there is no path.";
            return Optional.of(Failure.of(maze, Fault.WRONG, reason, reason, Subject.VISITS, visits.spots));
        }
        return both && !isRightPath(printed)
                ? failure(
                        printed,
                        path(printed),
                        " The visits are right. To be judged by them alone, add --prints visits.")
                : Optional.empty();
    }

    /**
     * The output's visits. They are taken from the lines that held the visits on the first maze, even if other lines
     * would fit.
     */
    private ParsedOutput visits(Transcript printed) {
        ParsedOutput read = printed.visits();
        Place place = habit.visits();
        List<Spot> placed = place == null ? List.of() : place.cells(printed, read.judge);
        if (placed.isEmpty()) {
            return orMissing(read, place);
        }
        // The reader drops a goal that is printed twice.
        boolean agree = read.spots.equals(placed) || read.spots.equals(placed.subList(0, placed.size() - 1));
        // Only the reader heeds the closing words, which tell whether a search that stops beside the goal has found it.
        boolean denied = maze.hasPath() && Transcript.deniesPath(printed.output()) && !read.isRight();
        return (agree && read.isRight()) || (denied && read.doubt == null) ? read : read.as(placed);
    }

    private ParsedOutput path(Transcript printed) {
        ParsedOutput read = printed.path();
        List<Spot> placed = habit.pathIn(printed);
        if (placed.isEmpty()) {
            boolean missed = habit.printsVisits() && maze.hasPath() && !read.isRight() && !read.isCalledPath();
            return printed.namedPath()
                    .filter(cells -> missed)
                    .map(read::as)
                    .orElseGet(() -> orMissing(read, habit.path()));
        } else if (!maze.hasPath()) {
            // The reader takes a lone start or goal for a title. This program prints its path in that place, so the
            // cell is taken as its path.
            return Transcript.deniesPath(printed.output()) && read.isRight() ? read : read.as(placed);
        }
        boolean better = read.doubt != null || (!read.spots.isEmpty() && read.judge.accepts(placed));
        return !read.isRight() && better ? read.as(placed) : read;
    }

    /**
     * The answer, emptied if the program printed nothing in its usual place. Other cells that happen to be right must
     * not stand in for it.
     */
    private ParsedOutput orMissing(ParsedOutput read, @Nullable Place place) {
        return place != null && place.isNeverEmpty() && maze.hasPath() && read.isRight() ? read.as(List.of()) : read;
    }

    private boolean isRightPath(Transcript printed) {
        return path(printed).isRight()
                || (maze.hasPath() ? habit.draws() && printed.drawsStraightPath(plan.symbols()) : !claimsPath(printed));
    }

    /** For a maze with no path, where the cells that are printed may be only visits or a title. */
    private boolean claimsPath(Transcript printed) {
        ParsedOutput read = printed.path();
        if (!habit.pathIn(printed).isEmpty()) {
            return true;
        } else if (read.spots.isEmpty()) {
            return false;
        } else if (read.spots.size() > 2 && read.spots.contains(maze.spot(maze.goal())) && !habit.printsVisits()) {
            return true;
        }
        return habit.path() == null
                && read.doubt == null
                && (!habit.printsVisits()
                        || read.isCalledPath()
                        || (read.follows(visits(printed)) && !read.branches()));
    }

    private Optional<Failure> failure(Transcript printed, ParsedOutput answer, String more) {
        Subject subject = answer.subject();
        if (printed.output().isBlank()) {
            String reason = "The program printed nothing" + (printed.echoes() ? " but the maze" : "")
                    + (maze.hasPath() ? ", though it has a path to find." : ".");
            return Optional.of(Failure.of(maze, Fault.WRONG, reason, reason, subject, List.of()));
        }
        if (answer.doubt != null) {
            return Optional.of(
                    Failure.of(maze, Fault.UNREADABLE, "", forRunner(answer.doubt) + more, subject, answer.spots));
        }
        if (answer.spots.isEmpty() && maze.hasPath()) {
            String reason = subject == Subject.PATH || printed.hasNoCells()
                    ? "The program found no path, but this maze has one."
                    : "The program printed visits on other mazes, but none on this one.";
            return Optional.of(Failure.of(maze, Fault.WRONG, reason, reason + more, subject, List.of()));
        }
        Report report = answer.judge.report(answer.spots);
        Cause cause = report instanceof Report.Wrong wrong ? wrong.cause() : null;
        String reason = report.reason().contains(AS_A_PATH)
                ? deadEnds(report.reason(), more)
                : forRunner(report.reason()) + more;
        return Optional.of(Failure.of(
                maze,
                Fault.WRONG,
                subject.id() + (cause == null ? report.finding().replaceFirst("[:.].*", "") : cause.id()),
                reason,
                subject,
                answer.spots));
    }

    /**
     * The explanation for a path that would be right as visits. The program meant it as a path, so the likely bug is
     * named before the option to test visits.
     */
    private String deadEnds(String reason, String more) {
        return "The path holds every cell that was visited, dead ends too. "
                + reason.substring(reason.indexOf(AS_A_PATH) + AS_A_PATH.length())
                + (plan.solver() == Solver.DFS
                        ? " Take a cell off the path when the search turns back from it, or follow the parents back from the goal."
                        : " Keep each cell's parent, and follow the parents back from the goal.")
                + (more.isEmpty() ? " If these cells are meant as visits, test with --prints visits." : more);
    }

    private static String forRunner(String advice) {
        String words = advice;
        for (Map.Entry<String, String> change : FOR_RUNNER.entrySet()) {
            words = words.replace(change.getKey(), change.getValue());
        }
        return words;
    }
}
