package ttt.cli.commands;

import ttt.protocol.Json;
import ttt.terminal.Console;

/** Prints an array element by element, so that one of any length fits in memory. */
public final class JsonArray {
  private final Console console;
  private boolean begun;

  public JsonArray(Console console) {
    this.console = console;
  }

  public void add(Record element) {
    console.write(begun ? "," : "[");
    console.write(Json.write(element));
    begun = true;
  }

  public void end() {
    console.print(begun ? "]" : "[]");
  }
}
