package clew.learn.testing;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The characters that a program is given for a wall, floor, the start and the goal, in that order. */
public record Symbols(String four) {
    private static final String COSTS = "23456789";
    private static final Pattern FOUR = Pattern.compile("[^\\p{Cc}\\p{Cf}\\p{Cs}\\p{M}\\p{Zl}\\p{Zp}]{4}");

    public static final Symbols USUAL = new Symbols("#.SG");

    public Symbols {
        if (!FOUR.matcher(four).matches() || four.codePoints().distinct().count() != 4) {
            throw new Refusal("The symbols must be four different characters, for a wall, floor, the start and the"
                    + " goal, such as #.SG or 10SG, and not “" + TerminalText.line(four, 20) + "”.");
        }
    }

    /** With no line break at its end. */
    String write(Sketch maze) {
        return IntStream.range(0, maze.size())
                .mapToObj(cell -> (cell > 0 && cell % maze.cols() == 0 ? "\n" : "") + of(maze.at(cell)))
                .collect(joining());
    }

    String of(char usual) {
        int role = USUAL.four.indexOf(usual);
        return Character.toString(role < 0 ? usual : four.codePointAt(four.offsetByCodePoints(0, role)));
    }

    /** A digit that is a symbol cannot be a cost too, so the next free one takes its place. */
    Sketch withFreeCosts(Sketch maze) {
        if (four.chars().noneMatch(Character::isDigit)) {
            return maze;
        }
        String free = COSTS.chars()
                .filter(digit -> four.indexOf(digit) < 0)
                .mapToObj(Character::toString)
                .collect(joining());
        char[] cells = maze.cells().toCharArray();
        for (int cell = 0; cell < cells.length; cell++) {
            char sign = cells[cell];
            if (Character.isDigit(sign)) {
                cells[cell] = (char)
                        free.chars().filter(digit -> digit >= sign).findFirst().orElse(free.charAt(free.length() - 1));
            }
        }
        return new Sketch(maze.cols(), new String(cells));
    }
}
