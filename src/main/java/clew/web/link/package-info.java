/** The links that the API's answers carry. */
@NullMarked
package clew.web.link;

import org.jspecify.annotations.NullMarked;
