/** Games that were played elsewhere and are reported afterwards, singly or as a sheet. */
@NullMarked
package ttt.club.reports;

import org.jspecify.annotations.NullMarked;
