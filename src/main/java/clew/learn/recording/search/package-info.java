/** Finds the search in a recording, the maze that it ran on, and the verdict on it. */
@NullMarked
package clew.learn.recording.search;

import org.jspecify.annotations.NullMarked;
