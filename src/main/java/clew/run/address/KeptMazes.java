package clew.run.address;

/** Finds the mazes that were too large for a link. */
public interface KeptMazes {
    /** The maze in the store under this digest. One that is not there is refused. */
    MazeSource kept(String digest);
}
