package ttt.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import ttt.protocol.Links;
import ttt.server.StatusException;

/** Serves the page from inside the jar. */
public final class Pages {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Pages() {}

  public static void addTo(RoutesConfig routes) {
    routes.get("/assets/{file}", request -> send(request, "assets/", request.pathParam("file")));
    // One page shows every view; its script reads the address.
    for (String path : List.of("/", Links.GAME_PATH + "{id}", Links.INVITATION_PATH)) {
      routes.get(path, request -> send(request, "", "index.html"));
    }
  }

  private static void send(Context request, String folder, String file) {
    InputStream content =
        file.matches("[a-z]+\\.[a-z]+")
            ? Pages.class.getResourceAsStream("/web/" + folder + file)
            : null;
    if (content == null) {
      throw new StatusException(HttpStatus.NOT_FOUND, "There is no such file.");
    }
    request
        .contentType(TYPES.get(file.substring(file.indexOf('.') + 1)) + "; charset=utf-8")
        .result(content);
  }
}
