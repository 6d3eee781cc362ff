package queenslab.core.internal.engine;

import java.util.List;
import java.util.Optional;

/** A solver library's engine, which runs {@link Settings#user} as it runs its own formulations. */
public interface ModelHost {
  String name();

  List<Axis> axes();

  Optional<String> library();

  LibraryCalls calls();
}
