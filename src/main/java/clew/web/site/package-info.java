/** What every request passes through: settings, arguments, headers and error pages. */
@NullMarked
package clew.web.site;

import org.jspecify.annotations.NullMarked;
