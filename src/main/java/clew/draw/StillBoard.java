package clew.draw;

/** A board at one step, to be drawn as large as a box allows. It does not change when its run moves on. */
public sealed interface StillBoard permits FittedBoard, SampledBoard {
    /** Its width over its height. */
    double aspect();

    /** Which part of a large maze it shows; empty if it shows all. */
    String part();

    void draw(Surface surface, double left, double top, double width, double height);
}
