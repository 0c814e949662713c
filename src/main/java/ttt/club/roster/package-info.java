/** Players, their names and the club's settings. */
@NullMarked
package ttt.club.roster;

import org.jspecify.annotations.NullMarked;
