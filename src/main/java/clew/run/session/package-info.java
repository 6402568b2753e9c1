/** What Clew remembers of a user. */
@NullMarked
package clew.run.session;

import org.jspecify.annotations.NullMarked;
