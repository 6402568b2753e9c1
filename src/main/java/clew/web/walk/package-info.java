/** The page on which a person walks a maze. */
@NullMarked
package clew.web.walk;

import org.jspecify.annotations.NullMarked;
