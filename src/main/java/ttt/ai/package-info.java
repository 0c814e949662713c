/** The solver, the computer's levels and the self-play learner. */
@NullMarked
package ttt.ai;

import org.jspecify.annotations.NullMarked;
