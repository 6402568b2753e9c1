/** A range of steps as an animated GIF, or as a PDF with a page for each. */
@NullMarked
package clew.web.animation;

import org.jspecify.annotations.NullMarked;
