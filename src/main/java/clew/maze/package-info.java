/** The immutable maze: a shape with its open ports, terrain, start and goals. */
@NullMarked
package clew.maze;

import org.jspecify.annotations.NullMarked;
