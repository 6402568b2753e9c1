package clew.trace;

/**
 * A marked moment of a run.
 *
 * @param number its place in the run, from 1
 * @param cell the cell that it is about, or {@code Shape.NONE}
 * @param other a second cell, by convention the one that the first was reached from, or {@code Shape.NONE}
 * @param expands whether it enters the cell or takes it off the frontier: the unit in which solvers are compared
 */
public record Step(int number, String kind, int cell, int other, boolean expands) {}
