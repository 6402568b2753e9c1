/** What whoever runs Clew can set. */
@NullMarked
package clew.web.settings;

import org.jspecify.annotations.NullMarked;
