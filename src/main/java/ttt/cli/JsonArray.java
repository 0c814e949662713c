package ttt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import ttt.terminal.Console;

/** Prints an array element by element, so that one of any length fits in memory. */
final class JsonArray {
  private final Console console;
  private boolean begun;

  JsonArray(Console console) {
    this.console = console;
  }

  void add(JsonNode element) {
    console.write(begun ? "," : "[");
    console.write(element.toString());
    begun = true;
  }

  void end() {
    console.print(begun ? "]" : "[]");
  }
}
