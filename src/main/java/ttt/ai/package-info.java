/** The computer's levels, and the analysis of positions and games. */
@NullMarked
package ttt.ai;

import org.jspecify.annotations.NullMarked;
