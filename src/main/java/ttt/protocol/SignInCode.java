package ttt.protocol;

import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;

/** The answer to {@code POST /api/sign-in-code}. */
public record SignInCode(String code, String link) {
  /** The body of {@code POST /api/sign-in}. Either key takes a code or an invitation. */
  public record Entry(@Nullable String code, @Nullable String invitation) {
    public String secret() {
      String secret = code == null ? invitation : code;
      if (secret == null) {
        throw new RefusedException("The message needs \"code\" or \"invitation\".");
      }
      return secret;
    }
  }
}
