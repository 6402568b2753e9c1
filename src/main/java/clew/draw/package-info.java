/** Mazes and steps as SVG, PNG and PDF: one drawing routine over three surfaces. */
@NullMarked
package clew.draw;

import org.jspecify.annotations.NullMarked;
