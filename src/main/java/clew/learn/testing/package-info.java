/** Testing a student's program: choosing mazes, judging each run and shrinking a failure. A runner does the running. */
@NullMarked
package clew.learn.testing;

import org.jspecify.annotations.NullMarked;
