package ttt.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.game.RefusedException;

class ClientMessageTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type':'open','size':3,'winLength':3,'opponent':'friend'}",
        "{'type':'join','game':'g'}",
        "{'type':'watch','game':'g'}",
        "{'type':'move','number':1,'square':'b2'}",
        "{'type':'resign'}",
        "{'type':'cancel'}",
        "{'type':'draw'}",
        "{'type':'claim'}",
        "{'type':'rematch'}",
        "{'type':'decline'}"
      })
  void aDocumentedMessageIsWrittenAsItWasRead(String message) {
    assertThat(Json.write(parse(message))).isEqualTo(message.replace('\'', '"'));
  }

  @Test
  void openNeedsOnlyItsType() {
    assertThat(parse("{'type':'open'}")).isEqualTo(new ClientMessage.Open(null, null, null, null));
  }

  @Test
  void keysMayBeUnknownAndInAnyOrder() {
    assertThat(parse("{'square':'a1','extra':[1],'number':2,'type':'move'}"))
        .isEqualTo(new ClientMessage.Move(2, "a1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{}|needs \"type\"",
        "{'type':null}|needs \"type\"",
        "{'type':'dance'}|no message type",
        "{'type':'join'}|needs \"game\"",
        "{'type':'join','game':null}|needs \"game\"",
        "{'type':'join','game':7}|\"game\" must be text",
        "{'type':'join','game':{}}|\"game\" must be text",
        "{'type':'move','square':'a1'}|needs \"number\"",
        "{'type':'move','number':'1','square':'a1'}|\"number\" must be a whole number",
        "{'type':'open','size':3.5}|\"size\" must be a whole number",
        "{'type':'open','size':''}|\"size\" must be a whole number",
        "{'type':'open','size':99999999999}|\"size\" is out of range"
      })
  void aRefusalNamesTheKey(String message, String reason) {
    assertThatThrownBy(() -> parse(message))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "[]",
        "{'type':'draw'",
        "{'type':'draw'}{}",
        "{'type':'draw','type':'claim'}",
        "{'type':'draw','a':[[[[[[[[]]]]]]]]}"
      })
  void anythingButOneShallowObjectIsRefused(String message) {
    assertThatThrownBy(() -> parse(message))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("one JSON object");
  }

  private static ClientMessage parse(String message) {
    return ClientMessage.parse(message.replace('\'', '"'));
  }
}
