/** A recorded program's variables and objects at each of its steps. Nothing here knows of mazes. */
@NullMarked
package clew.learn.recording.heap;

import org.jspecify.annotations.NullMarked;
