/** Many games among the same seats: who plays whom, running the games, and the standings. */
@NullMarked
package ttt.match.series;

import org.jspecify.annotations.NullMarked;
