package clew.view;

/** An algorithm that can be watched. */
public interface Viewable {
    /** Says once how its structures are shown. */
    void describe(View view);
}
