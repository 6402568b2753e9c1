/** What a step of a trace looks like: its board, caption, variables and panels. */
@NullMarked
package clew.view;

import org.jspecify.annotations.NullMarked;
