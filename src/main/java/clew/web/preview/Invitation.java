package clew.web.preview;

import java.util.Locale;

/** The words of a preview that shows no step. They are fixed, so that an address cannot put its own in a picture. */
enum Invitation {
    SITE("Mazes in motion", "Watch an algorithm solve a maze, one line of code at a time, or walk it yourself."),
    PROBLEMS(
            "Maze problems",
            "Well-known grid problems, each solved step by step. Paste your own input to get its answer."),
    WALK(
            "Can you find the way?",
            "Walk this maze by finger, mouse or arrow keys, and see how you do against the solvers."),
    PREDICT("Which cell comes next?", "The search stops at each choice, and you predict its next step.");

    static final String PARAMETER = "card";

    final String title;
    final String text;

    Invitation(String title, String text) {
        this.title = title;
        this.text = text;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether its maze is a question, so that no search may be shown on it. */
    boolean isPuzzle() {
        return this == WALK || this == PREDICT;
    }
}
