package ttt.store.scores;

import ttt.club.roster.Roster;

/**
 * The roster, with all of one history file counted.
 *
 * @param end how far that file reaches
 * @param missed how many of its records came in under the checkpoint, and so were never counted
 */
record Counts(Roster roster, Checkpoint checkpoint, Position end, long missed) {
  Counts with(Roster changed) {
    return new Counts(changed, checkpoint, end, missed);
  }

  Counts with(Checkpoint changed) {
    return new Counts(roster, changed, end, missed);
  }
}
