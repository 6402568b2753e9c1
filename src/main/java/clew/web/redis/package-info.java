/** The redis profile: sessions and the store in Redis, and what happens while it is down. */
@NullMarked
package clew.web.redis;

import org.jspecify.annotations.NullMarked;
