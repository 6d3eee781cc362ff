package queenslab.compare.contender;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.NamedContender;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.UnsupportedException;

/** Turns the names of engines into contenders. */
public final class NamedContenders {
  private NamedContenders() {}

  /** The contenders of a name or sweep. Words that don't apply are an error, except in a sweep. */
  public static List<NamedContender> engines(String sweep, Task sample) {
    List<String> names = Contenders.expand(sweep);
    List<NamedContender> all = new ArrayList<>();
    for (String name : names) {
      try {
        EngineContender contender = Contenders.parse(name);
        SearchPlan plan = contender.plan(sample);
        ContenderSpec spec = new ContenderSpec.BuiltIn(name, plan.tree().name().orElse(null));
        all.add(
            new NamedContender(
                name, contender.expandedName(), spec, contender.sources(plan), null, null));
      } catch (UnsupportedException e) {
        if (names.size() == 1) {
          throw e;
        }
        all.add(
            NamedContender.of(name, new ContenderSpec.BuiltIn(name, null), Map.of())
                .refused(String.valueOf(e.getMessage())));
      }
    }
    return all;
  }

  /** Numbers the repeats, so that the same contender can be entered twice. */
  public static List<NamedContender> withDistinctNames(List<NamedContender> contenders) {
    Map<String, Integer> seen = new HashMap<>();
    List<NamedContender> named = new ArrayList<>();
    for (NamedContender contender : contenders) {
      int time = seen.merge(contender.name(), 1, Integer::sum);
      named.add(time == 1 ? contender : contender.named(contender.name() + " #" + time));
    }
    return named;
  }
}
