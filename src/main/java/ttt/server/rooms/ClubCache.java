package ttt.server.rooms;

import java.util.Set;
import ttt.club.roster.Roster;
import ttt.server.Services;

/**
 * The club as it was a moment ago, so that a move never waits for the disk or for another process.
 */
public final class ClubCache {
  private final Services services;
  private volatile Roster roster;
  private volatile Set<String> voided = Set.of();
  private volatile long begunAfter;

  public ClubCache(Services services) {
    this.services = services;
    begunAfter = services.scorebook().prepareToRecord();
    roster = services.repository().roster();
  }

  public Roster roster() {
    return roster;
  }

  boolean isVoided(String gameId) {
    return voided.contains(gameId);
  }

  /** A sequence number that history has reached. */
  long begunAfter() {
    return begunAfter;
  }

  /** Takes in what local commands and finished games have changed. */
  public synchronized Roster refresh() {
    roster = services.repository().roster();
    voided = services.repository().voidedGames();
    return roster;
  }

  /** Brings {@code players.json} up to date, which would be too slow to do after every game. */
  public void writeScores() {
    begunAfter = services.scorebook().writeScores();
  }
}
