/** Javalin's routes and sockets, and the checks that every request passes. */
@NullMarked
package ttt.server.http;

import org.jspecify.annotations.NullMarked;
