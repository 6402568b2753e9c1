/** Boards that the page shows as inline SVG: every shape but the square. */
@NullMarked
package clew.web.player.svg;

import org.jspecify.annotations.NullMarked;
