package clew.format.problem;

import clew.format.reading.Reading;
import java.util.List;
import java.util.Optional;

/**
 * A problem's input as it was read. An end that is a wall is left out of the maze.
 *
 * @param breaks how many walls may be broken, if the input says so
 * @param notes what the problem's statement does not already tell of how it was read, in sentences
 */
public record ProblemInput(Reading reading, Optional<Integer> breaks, List<String> notes) {}
