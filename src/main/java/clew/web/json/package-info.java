/** Values that several parts of the API write alike. */
@NullMarked
package clew.web.json;

import org.jspecify.annotations.NullMarked;
