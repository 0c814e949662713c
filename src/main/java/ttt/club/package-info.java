/** Players, scores, settings and history, and the repositories that keep them. */
@NullMarked
package ttt.club;

import org.jspecify.annotations.NullMarked;
