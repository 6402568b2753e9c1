/** The page on which a student predicts the next step of a search. */
@NullMarked
package clew.web.predict;

import org.jspecify.annotations.NullMarked;
