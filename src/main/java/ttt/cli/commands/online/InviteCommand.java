package ttt.cli.commands.online;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Newcomers;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.roster.Player;
import ttt.protocol.Links;
import ttt.server.ServerOptions;
import ttt.store.ServerLock;

@Command(
    description = "Print a player's sign-in link. It works once, within a day.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt invite Alice", "  ttt invite Alice --url https://ttt.example.org"})
public final class InviteCommand extends Subcommand {
  @Parameters(paramLabel = "PLAYER", description = "Who is invited.")
  String name = "";

  @Option(
      names = "--url",
      paramLabel = "SERVER",
      description = "The server's address (default: where this folder was last served).")
  @Nullable String url;

  public InviteCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    String usual = "http://" + ServerOptions.LOOPBACK + ":" + ServerOptions.DEFAULT_PORT;
    String server =
        Links.origin(
            Links.parse(
                url != null ? url : ServerLock.lastAddress(session.folder()).orElse(usual)));
    Player player = session.club().withStoredId(Newcomers.require(name, session));
    console.print(Links.invitation(server, session.signIns().invite(player)));
    return Exit.DONE;
  }
}
