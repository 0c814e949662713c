package ttt.match;

/** An agent has lost its game by not giving a move. The message tells its author what to mend. */
public final class ForfeitException extends RuntimeException {
  public ForfeitException(String reason) {
    super(reason);
  }
}
