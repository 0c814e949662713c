/** The rules engine: boards, squares, notation and the immutable game. */
@NullMarked
package ttt.game;

import org.jspecify.annotations.NullMarked;
