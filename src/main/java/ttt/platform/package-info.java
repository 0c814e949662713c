/** What differs between Windows and other systems, apart from files and terminals. */
@NullMarked
package ttt.platform;

import org.jspecify.annotations.NullMarked;
