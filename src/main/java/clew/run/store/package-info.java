/** What is too large for a link, kept under its digest. */
@NullMarked
package clew.run.store;

import org.jspecify.annotations.NullMarked;
