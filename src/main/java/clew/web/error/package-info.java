/** Error pages and problem details. */
@NullMarked
package clew.web.error;

import org.jspecify.annotations.NullMarked;
