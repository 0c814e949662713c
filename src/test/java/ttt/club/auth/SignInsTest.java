package ttt.club.auth;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.club.roster.Player;
import ttt.store.SignInFile;

class SignInsTest {
  private final Player ann = new Player("Ann");
  private final Player bo = new Player("Bo");
  private SignIns signIns;

  @BeforeEach
  void openFolder(@TempDir Path folder) {
    signIns = new SignIns(new SignInFile(folder), Clock.systemUTC());
  }

  @Test
  void anInvitationIsOnlyForItsPlayer() {
    assertThat(signIns.invites(bo, signIns.invite(ann))).isFalse();
  }

  @Test
  void signingOneOutEverywhereLeavesTheOthers() {
    String annsSecret = signIns.grant(ann).secret();
    String bosSecret = signIns.grant(bo).secret();
    signIns.signOutEverywhere(ann);
    assertThat(signIns.playerId(SignIns.hash(annsSecret))).isEmpty();
    assertThat(signIns.playerId(SignIns.hash(bosSecret))).contains(bo.id());
  }
}
