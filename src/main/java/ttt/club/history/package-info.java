/** Games that are being played or are finished, and how they enter the scores. */
@NullMarked
package ttt.club.history;

import org.jspecify.annotations.NullMarked;
