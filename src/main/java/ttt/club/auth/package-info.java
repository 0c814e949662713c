/** Who may play online as whom. */
@NullMarked
package ttt.club.auth;

import org.jspecify.annotations.NullMarked;
