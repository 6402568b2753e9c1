/** The title, description and picture that a link shows where it is posted. */
@NullMarked
package clew.web.preview;

import org.jspecify.annotations.NullMarked;
