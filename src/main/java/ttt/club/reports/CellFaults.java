package ttt.club.reports;

import java.util.ArrayList;
import java.util.List;
import ttt.game.RefusedException;

/** Gathers a sheet's bad cells, so that one refusal names several. */
public final class CellFaults {
  private static final int MOST_NAMED = 10;

  private final List<String> messages = new ArrayList<>();

  /** Does a row's work, and notes a refusal for later. Too many are thrown at once. */
  public void attempt(Runnable work) {
    try {
      work.run();
    } catch (CellException fault) {
      messages.add(fault.getMessage());
      if (messages.size() == MOST_NAMED) {
        messages.add("The rest of the sheet was not checked.");
        throwIfAny();
      }
    }
  }

  public void throwIfAny() {
    if (!messages.isEmpty()) {
      throw new RefusedException(String.join("\n", messages));
    }
  }
}
