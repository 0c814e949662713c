package ttt.match;

/** Runs work that must never keep the program from ending. */
public final class Background {
  private Background() {}

  public static void run(Runnable work) {
    thread(work).start();
  }

  public static Thread thread(Runnable work) {
    var thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }
}
