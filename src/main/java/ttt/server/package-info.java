/** Online play: the web page, the HTTP API and the games on their sockets. */
@NullMarked
package ttt.server;

import org.jspecify.annotations.NullMarked;
