/** The examples that greet a newcomer, each drawn from the run that it opens. */
@NullMarked
package clew.learn.gallery;

import org.jspecify.annotations.NullMarked;
