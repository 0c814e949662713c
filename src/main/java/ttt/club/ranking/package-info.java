/** Tables of players. */
@NullMarked
package ttt.club.ranking;

import org.jspecify.annotations.NullMarked;
