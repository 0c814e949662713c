/** The numbered menu. */
@NullMarked
package ttt.cli.menu;

import org.jspecify.annotations.NullMarked;
