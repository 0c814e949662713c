package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Keywords;

/**
 * The club's settings, with the defaults filled in.
 *
 * @param dataDir shown by {@code ttt config} only, never to a visitor
 */
public record SettingsObject(
    int size,
    int maxSize,
    @Nullable Integer winLength,
    String draw,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String dataDir,
    @Nullable String rankBy) {
  public static SettingsObject of(Settings settings) {
    return of(settings, null);
  }

  public static SettingsObject of(Settings settings, @Nullable String dataDir) {
    return new SettingsObject(
        settings.sizeOrDefault(),
        settings.maxSizeOrDefault(),
        settings.winLength(),
        Keywords.of(settings.drawOrDefault()),
        dataDir,
        Keywords.of(settings.rankByOrDefault()));
  }

  public Settings toSettings() {
    return new Settings(size, maxSize, winLength, Keywords.parse(DrawRule.class, draw), null);
  }
}
