/** Learning by self-play, with no help from any search. */
@NullMarked
package ttt.ai.learning;

import org.jspecify.annotations.NullMarked;
