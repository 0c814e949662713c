/** Exact proofs of who wins, and the budget and results that every search shares. */
@NullMarked
package ttt.ai.solver;

import org.jspecify.annotations.NullMarked;
