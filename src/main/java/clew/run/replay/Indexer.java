package clew.run.replay;

/**
 * Works something out from a whole run, once, so that no step has to. Only a request that wants it pays for it, and it
 * is then kept and counted with the run. A run knows its indexes by their indexer, so there is one instance of each.
 */
public interface Indexer<T extends Indexer.Index> {

    interface Index {
        /** The heap that it holds. */
        long bytes();
    }

    /** The most heap that building takes, with the index itself. This is asked first, and must be quick. */
    long workingBytes(Replay replay);

    T build(Replay replay);
}
