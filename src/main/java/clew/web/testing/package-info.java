/** The routes that lead a runner through a test, and that turn a class's results into marks. */
@NullMarked
package clew.web.testing;

import org.jspecify.annotations.NullMarked;
