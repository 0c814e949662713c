package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ErrorLogTest extends ServerFixture {
  @Test
  void eachFailedRequestIsLoggedWithItsCause() throws IOException {
    start();
    Files.createDirectories(folder.resolve(".sign-ins.json.tmp").resolve("full"));
    server.guest().post("/api/names", "{'name':'Alice'}");
    server.guest().post("/api/names", "{'name':'Alice'}");
    assertThat(server.log).hasSize(2).allMatch(line -> line.contains("sign-ins.json"));
  }

  @Test
  void aMalformedBodyIsTheClientsFaultAndIsNotLogged() throws IOException {
    start();
    assertThat(
            statusOf(
                "POST /api/names HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"))
        .isEqualTo(400);
    assertThat(server.log).isEmpty();
  }
}
