/** The two files that hold the scores: the roster and history. */
@NullMarked
package ttt.store.scores;

import org.jspecify.annotations.NullMarked;
