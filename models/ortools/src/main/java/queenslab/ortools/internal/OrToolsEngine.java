package queenslab.ortools.internal;

import java.util.Optional;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Settings;

/** One of the solvers that share OR-Tools' native library. */
public interface OrToolsEngine extends Engine {
  @Override
  default Optional<String> library() {
    return NativeLibrary.version();
  }

  @Override
  default void load(Settings settings) {
    NativeLibrary.load();
  }
}
