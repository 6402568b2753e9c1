/** What reading a file is given, and what it gives back. */
@NullMarked
package clew.format.reading;

import org.jspecify.annotations.NullMarked;
