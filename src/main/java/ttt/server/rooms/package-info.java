/** The server's games: who is present at each, and who may act. */
@NullMarked
package ttt.server.rooms;

import org.jspecify.annotations.NullMarked;
