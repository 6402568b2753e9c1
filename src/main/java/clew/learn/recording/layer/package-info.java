/** Finds the variables of a recording that hold a cell, cells or a grid. */
@NullMarked
package clew.learn.recording.layer;

import org.jspecify.annotations.NullMarked;
