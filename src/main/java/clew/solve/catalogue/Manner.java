package clew.solve.catalogue;

/** How a solver goes about its work, where the rest of Clew needs to know. */
enum Manner implements Trait {
    USES_HEURISTIC,
    /** It remembers only its path, so it may enter a cell many times, and gives up past a limit. */
    FORGETS,
    /** It walks inside the maze, and keeps to straight moves. */
    WALKS,
    /** Unless another order is asked for, it tries left first. */
    TRIES_LEFT_FIRST
}
