/** Checking what a student's program printed, on a page and in the API. */
@NullMarked
package clew.web.check;

import org.jspecify.annotations.NullMarked;
