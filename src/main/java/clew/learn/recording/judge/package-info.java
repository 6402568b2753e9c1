/** Holds a recorded search to the checker's rules, and withholds the verdict where those may not be the program's. */
@NullMarked
package clew.learn.recording.judge;

import org.jspecify.annotations.NullMarked;
