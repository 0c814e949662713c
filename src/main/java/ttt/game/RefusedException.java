package ttt.game;

/** A request that the rules do not allow. The message tells a person the cause and the cure. */
public class RefusedException extends RuntimeException {
  public RefusedException(String message) {
    super(message);
  }
}
