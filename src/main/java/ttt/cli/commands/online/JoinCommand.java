package ttt.cli.commands.online;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.cli.commands.ViewOptions;
import ttt.client.ApiClient;
import ttt.client.RemoteMatch;
import ttt.club.roster.Names;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.match.Scene;
import ttt.platform.Platform;
import ttt.protocol.ClientMessage;
import ttt.protocol.Json;
import ttt.protocol.Links;
import ttt.protocol.Me;
import ttt.store.KeyringFile;

@Command(
    description = "Play or watch an online game from the terminal.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt join http://127.0.0.1:8080 Alice     open a game, and print its link",
      "  ttt join GAME_LINK Bob                   take the free seat, or return to it",
      "  ttt join GAME_LINK                       watch",
      "  ttt join SIGN_IN_LINK                    sign in, by invitation or code"
    })
public final class JoinCommand extends Subcommand {
  private static final Pattern GAME_LINK = Pattern.compile(Links.GAME_PATH + "(\\w+)/?");

  @Parameters(
      index = "0",
      paramLabel = "URL",
      description = "A server, a game's link, or a sign-in link from ttt invite or the page.")
  String url = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PLAYER",
      description = "Your name on that server.")
  @Nullable String name;

  @Option(names = "--size", paramLabel = "N", description = "The side of the board, in a new game.")
  @Nullable Integer size;

  @Option(
      names = "--win-length",
      paramLabel = "K",
      description = "How many in a row win, in a new game.")
  @Nullable Integer winLength;

  @Option(names = "--lobby", description = "Also offer a new game to anyone who has the page open.")
  boolean lobby;

  @Mixin ViewOptions view = new ViewOptions();

  public JoinCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    view.applyTo(console);
    URI address = Links.parse(url);
    var server = new ApiClient(address, new KeyringFile(session.folder()));
    if (address.getPath().equals(Links.INVITATION_PATH)) {
      return signIn(server, requireNonNullElse(address.getFragment(), ""));
    }
    String player = name == null ? null : Names.cleanStored(name);
    Matcher game = GAME_LINK.matcher(address.getPath());
    ClientMessage request = game.matches() ? enter(server, game.group(1)) : open(server, address);
    try (var match =
        new RemoteMatch(
            server,
            player == null ? null : server.signIn(player),
            request,
            !console.isInteractive())) {
      Scene end = view.play(match, session.computers(), true, console);
      if (end.state().isOver()) {
        return Exit.DONE;
      }
      if (end.turn() != Scene.Turn.ENDED && player != null) {
        console.tell(
            "The game was left unfinished. Go back with:\nttt join "
                + Links.game(server.origin(), end.state().id())
                + " "
                + Platform.CURRENT.shellWord(player));
      }
      return Exit.UNFINISHED;
    }
  }

  private int signIn(ApiClient server, String invitation) {
    String player = server.redeem(invitation);
    console.print(
        view.json
            ? Json.write(new Me.SignedIn(player, server.origin()))
            : "Signed in as "
                + player
                + ". Open a game with: ttt join "
                + server.origin()
                + " "
                + Platform.CURRENT.shellWord(player));
    return Exit.DONE;
  }

  private ClientMessage enter(ApiClient server, String id) {
    if (size != null || winLength != null || lobby) {
      throw new UsageException(
          "That game has its board already. Leave out --size, --win-length and --lobby.");
    }
    server.checkGame(id, name);
    return name == null ? new ClientMessage.Watch(id) : new ClientMessage.Join(id);
  }

  private ClientMessage open(ApiClient server, URI address) {
    if (!address.getPath().matches("/?")) {
      throw new RefusedException(
          "That is no link to a game or an invitation. Check that it was copied whole.");
    }
    if (name == null) {
      throw new UsageException(
          "Opening a game needs a server and your name, as in: ttt join http://127.0.0.1:8080 Alice");
    }
    server.checkBoard(size, winLength);
    return new ClientMessage.Open(size, winLength, lobby ? "anyone" : "friend", null);
  }
}
