package clew.solve.catalogue;

/** Something that the catalogue says of a solver. */
sealed interface Trait permits Guarantee, Need, Frontier, Manner {}
