package ttt.club;

/** The taking back of a game that was entered by mistake. */
public record Voiding(String id, Stamp stamp, FinishedGame game) implements HistoryEvent {}
