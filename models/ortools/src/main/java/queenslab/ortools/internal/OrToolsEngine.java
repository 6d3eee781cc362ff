package queenslab.ortools.internal;

import com.google.ortools.Loader;
import com.google.ortools.init.OrToolsVersion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.text.Resources;

/** One of the solvers that share OR-Tools' native code, which is loaded once, when first needed. */
public abstract class OrToolsEngine extends Engine {
  protected OrToolsEngine(String name, String summary) {
    super(name, summary);
  }

  @Override
  public Optional<String> library() {
    return Optional.of("OR-Tools " + Resources.version("com.google.ortools", "ortools-java"));
  }

  @Override
  public void load(Settings settings) {
    if (Attempt.PROBLEM != null) {
      throw new UnavailableException(
          "OR-Tools' native library did not load ("
              + Attempt.PROBLEM
              + "). It needs a supported platform, and a temp folder that can be written to and run"
              + " from: set one with QUEENS_OPTS=-Djava.io.tmpdir=DIR.");
    }
  }

  private static final class Attempt {
    static final @Nullable String PROBLEM = tryToLoad();

    private static @Nullable String tryToLoad() {
      try {
        Loader.loadNativeLibraries();
        // The loader returns normally when it fails, so only a real call tells.
        OrToolsVersion.getVersionString();
        return null;
      } catch (RuntimeException | LinkageError e) {
        return e.getClass().getSimpleName();
      }
    }
  }
}
