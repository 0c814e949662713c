/** What commands print for people: tables, analyses and the rules. */
@NullMarked
package ttt.terminal.report;

import org.jspecify.annotations.NullMarked;
