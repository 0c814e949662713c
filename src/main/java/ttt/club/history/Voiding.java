package ttt.club.history;

import ttt.club.Stamp;

/** The taking back of a game that was entered by mistake. */
public record Voiding(String id, Stamp stamp, FinishedGame game) implements HistoryEvent {}
