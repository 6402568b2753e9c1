/** The headers that protect a page, and which pages may be framed. */
@NullMarked
package clew.web.security;

import org.jspecify.annotations.NullMarked;
