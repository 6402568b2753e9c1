/**
 * All work goes through here: a request's lease, the queue in which it waits, and the memory that it is counted
 * against.
 */
@NullMarked
package clew.run.cache;

import org.jspecify.annotations.NullMarked;
