/** Gives each request its lease, and moves bodies and answers without a thread waiting for a slow client. */
@NullMarked
package clew.web.lease;

import org.jspecify.annotations.NullMarked;
