package ttt.server;

import static java.util.Objects.requireNonNull;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import java.util.List;
import java.util.Map;
import ttt.json.Links;

/** Serves the page from inside the jar, and says what a browser may do with any response. */
final class Pages {
  private static final String RESOURCES = "/web";

  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "same-origin",
          "Cross-Origin-Resource-Policy", "same-origin",
          "Cache-Control", "no-store");

  private Pages() {}

  static void addTo(JavalinConfig config) {
    config.staticFiles.add(
        files -> {
          files.hostedPath = "/assets";
          files.directory = RESOURCES + "/assets";
          files.location = Location.CLASSPATH;
          files.headers = Map.of("Cache-Control", "no-cache");
        });
    // One page shows every view; its script reads the address.
    for (String path : List.of("/", Links.GAME_PATH + "{id}", Links.INVITATION_PATH)) {
      config.routes.get(
          path,
          request ->
              request
                  .contentType("text/html; charset=utf-8")
                  .result(
                      requireNonNull(Pages.class.getResourceAsStream(RESOURCES + "/index.html"))));
    }
  }

  static void protect(Context response) {
    HEADERS.forEach(response::header);
  }
}
