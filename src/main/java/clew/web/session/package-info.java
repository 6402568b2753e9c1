/** A user's session, as Spring Session holds it. */
@NullMarked
package clew.web.session;

import org.jspecify.annotations.NullMarked;
