package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a layer holds at one step.
 *
 * @param value the variable's own; two layers with the same object are two names for one thing
 * @param items if they are ordered, the one that comes out next is first
 */
public record Contents(Value value, List<Item> items, boolean ordered) {

    /**
     * One cell of a layer.
     *
     * @param detail what a map or a grid gives the cell, or the whole entry of a collection
     * @param parent the cell in that detail, in a layer of parents
     */
    public record Item(Spot spot, Value detail, @Nullable Spot parent) {}
}
