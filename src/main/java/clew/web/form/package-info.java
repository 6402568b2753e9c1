/** The parts that forms share. */
@NullMarked
package clew.web.form;

import org.jspecify.annotations.NullMarked;
