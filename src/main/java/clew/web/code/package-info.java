/** The home of a student's own code: the page that explains the runners, and the files to download. */
@NullMarked
package clew.web.code;

import org.jspecify.annotations.NullMarked;
