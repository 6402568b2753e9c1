/** What one step of a recording looks like: its layers on the board and in words, its variables, calls and output. */
@NullMarked
package clew.learn.recording.display;

import org.jspecify.annotations.NullMarked;
