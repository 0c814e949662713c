/** Sheets that come from spreadsheet programs, and go to them. */
@NullMarked
package ttt.store.csv;

import org.jspecify.annotations.NullMarked;
