package queenslab.cli.option;

import java.util.Iterator;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;

/** The engines' names, for tab completion. */
public final class EngineNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Contenders.engines().stream().map(Engine::name).iterator();
  }
}
