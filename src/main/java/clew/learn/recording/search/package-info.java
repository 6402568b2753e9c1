/** Finds the searches in a recording, and the maze that each ran on. */
@NullMarked
package clew.learn.recording.search;

import org.jspecify.annotations.NullMarked;
