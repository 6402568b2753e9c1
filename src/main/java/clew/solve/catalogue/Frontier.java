package clew.solve.catalogue;

/** Where a solver keeps the cells that it may go on from. */
public enum Frontier implements Trait {
    STACK,
    QUEUE,
    HEAP
}
