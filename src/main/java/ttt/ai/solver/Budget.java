package ttt.ai.solver;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How much a search may do, in time or in nodes. A search that overspends is unwound. */
public final class Budget {
  private static final int NODES_BETWEEN_CLOCK_READS = 64;

  private static final long NO_DEADLINE = Long.MAX_VALUE / 4;

  private final @Nullable Budget parent;
  private final long deadline;
  private final long limit;

  private long spent;

  private Budget(@Nullable Budget parent, long nanos, long limit) {
    this.parent = parent;
    this.deadline = System.nanoTime() + nanos;
    this.limit = limit;
  }

  /** A budget whose clock starts now. Interrupting the searching thread ends it early. */
  public static Budget of(Duration time) {
    return new Budget(null, time.toNanos(), Long.MAX_VALUE);
  }

  /** A budget that gives the same result on every machine. */
  public static Budget ofNodes(long nodes) {
    return new Budget(null, NO_DEADLINE, nodes);
  }

  public long nodesSpent() {
    return spent;
  }

  /** A part of what is left. What it spends is spent here too. */
  public Budget share(double fraction) {
    return part(fraction, Long.MAX_VALUE);
  }

  /** What is left, but no more than {@code nodes}. */
  public Budget atMost(long nodes) {
    return part(1, nodes);
  }

  /** Runs a search that spends from this budget; empty if the budget runs out first. */
  public <T> Optional<T> attempt(Function<Budget, T> search) {
    long before = spent;
    try {
      return Optional.of(search.apply(this));
    } catch (Exhausted e) {
      return Optional.empty();
    } finally {
      for (Budget whole = parent; whole != null; whole = whole.parent) {
        whole.spent += spent - before;
      }
    }
  }

  public boolean isExhausted() {
    return spent >= limit
        || System.nanoTime() - deadline > 0
        || Thread.currentThread().isInterrupted();
  }

  /** Counts a node. Only a search inside {@link #attempt} may call this. */
  public void spend() {
    if (spent >= limit || (spent % NODES_BETWEEN_CLOCK_READS == 0 && isExhausted())) {
      throw new Exhausted();
    }
    spent++;
  }

  private Budget part(double fraction, long nodes) {
    return new Budget(
        this,
        (long) ((deadline - System.nanoTime()) * fraction),
        Math.min(nodes, (long) ((limit - spent) * fraction)));
  }

  private static final class Exhausted extends RuntimeException {
    Exhausted() {
      super(null, null, false, false);
    }
  }
}
