/** Clew's own formats, which must open in every later release: the link and the save file. */
@NullMarked
package clew.format.saved;

import org.jspecify.annotations.NullMarked;
