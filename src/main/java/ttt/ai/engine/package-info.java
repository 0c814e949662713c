/** Play on boards too large for the exact solver. */
@NullMarked
package ttt.ai.engine;

import org.jspecify.annotations.NullMarked;
