/** What the parts of a club share: seats, scores, ids and the repository. */
@NullMarked
package ttt.club;

import org.jspecify.annotations.NullMarked;
