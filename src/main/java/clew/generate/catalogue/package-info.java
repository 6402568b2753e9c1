/** Every generator that users can choose, with what it needs. */
@NullMarked
package clew.generate.catalogue;

import org.jspecify.annotations.NullMarked;
