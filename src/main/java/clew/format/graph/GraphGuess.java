package clew.format.graph;

import clew.format.reading.Family;

/** That a text may be a graph of some family, and how that compares with its being a maze. */
record GraphGuess(Family family, Odds odds) {
    enum Odds {
        /** It could be read as a graph, but only if the user asks. */
        UNLIKELY,
        /** It is a graph unless it opens as a maze. */
        EVEN,
        /** It is a graph, even if it would open as a maze. */
        LIKELY
    }
}
