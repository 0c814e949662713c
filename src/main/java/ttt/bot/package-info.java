/** Other programs as agents, and the Gomocup protocol in both directions. */
@NullMarked
package ttt.bot;

import org.jspecify.annotations.NullMarked;
