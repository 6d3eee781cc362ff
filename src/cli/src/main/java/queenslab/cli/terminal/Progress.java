package queenslab.cli.terminal;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.text.Text;

/** A progress bar with an estimate, on a terminal only. */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;

  private final Terminal terminal;
  private final long total;
  private final long start;
  private @Nullable ProgressBar bar;
  private boolean closed;

  public Progress(Terminal terminal, long start, long total) {
    this.terminal = terminal;
    this.start = start;
    this.total = total;
  }

  /** The bar appears on the first call, so a job that ends before then never pays for it. */
  public synchronized void show(long done, String doing) {
    if (!terminal.showsProgress() || closed) {
      return;
    }
    if (bar == null) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(total)
              .startsFrom(start, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(terminal::status, WIDTH))
              .build();
    }
    bar.stepTo(done).setExtraMessage(Text.shorten(Text.printable(doing), 28));
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (bar != null) {
      bar.close();
      terminal.status("");
    }
  }
}
