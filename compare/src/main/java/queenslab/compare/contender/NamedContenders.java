package queenslab.compare.contender;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.Models;
import queenslab.coursework.java.Compilation;
import queenslab.coursework.java.SolverProgram;
import queenslab.coursework.program.CommandContender;

/** Turns what a user typed into entrants, and an entrant into something that can be run. */
public final class NamedContenders {
  private NamedContenders() {}

  /** The contenders of a name or sweep. Words that don't apply are an error, except in a sweep. */
  public static List<NamedContender> engines(String sweep, Task sample) {
    List<String> names = Contenders.expand(sweep);
    List<NamedContender> entrants = new ArrayList<>();
    for (String name : names) {
      try {
        EngineContender contender = Contenders.parse(name);
        SearchPlan plan = contender.plan(sample);
        entrants.add(
            new NamedContender(
                name,
                NamedContender.Kind.ENGINE,
                contender.expandedName(),
                List.of(name),
                plan.tree().name().orElse(null),
                contender.sources(plan),
                null));
      } catch (UnsupportedException e) {
        if (names.size() == 1) {
          throw e;
        }
        entrants.add(
            new NamedContender(
                name,
                NamedContender.Kind.ENGINE,
                name,
                List.of(name),
                null,
                Map.of(),
                e.getMessage()));
      }
    }
    return entrants;
  }

  /** The entrants of all that was named, in that order, each under a name of its own. */
  public static List<NamedContender> resolve(
      List<String> sweeps, List<String> models, List<String> commands, Task sample) {
    List<NamedContender> entrants = new ArrayList<>();
    sweeps.forEach(sweep -> entrants.addAll(engines(sweep, sample)));
    models.forEach(model -> entrants.addAll(Models.entrants(model, sample)));
    commands.forEach(line -> entrants.add(command(line)));
    return withDistinctNames(entrants);
  }

  /** The one contender that was named, to be run by itself in this JVM. */
  public static Contender alone(List<String> sweeps, List<String> models, Task task) {
    List<NamedContender> entrants = resolve(sweeps, models, List.of(), task);
    if (entrants.size() > 1) {
      throw new BadInputException(
          Text.quote((sweeps.isEmpty() ? models : sweeps).get(0))
              + " stands for several contenders, and one is needed here");
    }
    Contender contender = ready(entrants.get(0), task);
    return contender instanceof Submission work ? new Checked(work) : contender;
  }

  /** The engine that runs an entrant, for following its search. */
  public static EngineContender engineOf(NamedContender entrant, Task task) {
    Contender contender = ready(entrant, task);
    if (contender instanceof SolverProgram program) {
      return program.engine();
    }
    if (contender instanceof EngineContender engine) {
      return engine;
    }
    throw new BadInputException(entrant.name() + " cannot be traced. Of models, Choco's can.");
  }

  private static Contender ready(NamedContender entrant, Task task) {
    if (entrant.refusal() != null) {
      throw new UnsupportedException(entrant.refusal());
    }
    return naming(entrant.name(), () -> prepare(entrant, task.goal()));
  }

  /** Puts a contender's name before whatever goes wrong with it, where no table will. */
  public static <T> T naming(String name, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException | NoVerdict e) {
      String message = String.valueOf(e.getMessage());
      throw message.startsWith(name) ? e : new BadInputException(name + ": " + message);
    } catch (ProgramFailure e) {
      throw new ProgramFailure(name + ": " + e.getMessage());
    } catch (IllegalStateException e) {
      throw new ProgramFailure(name + ": " + ProgramFailure.describe(e));
    }
  }

  public static NamedContender command(String line) {
    return new NamedContender(
        line.strip(),
        NamedContender.Kind.COMMAND,
        line.strip(),
        ShellWords.split(line),
        null,
        Map.of(),
        null);
  }

  /** Numbers the repeats, so that the same contender can be entered twice. */
  public static List<NamedContender> withDistinctNames(List<NamedContender> entrants) {
    Map<String, Integer> seen = new HashMap<>();
    List<NamedContender> named = new ArrayList<>();
    for (NamedContender entrant : entrants) {
      int time = seen.merge(entrant.name(), 1, Integer::sum);
      named.add(time == 1 ? entrant : entrant.named(entrant.name() + " #" + time));
    }
    return named;
  }

  /** The classes of a user's Java, for a worker. */
  public static @Nullable Compilation compiled(NamedContender entrant) {
    return Compilation.ifDone(entrant.sources());
  }

  /** Makes an entrant ready to run, which may run some of a user's code. */
  public static Contender prepare(NamedContender entrant, Goal goal) {
    return switch (entrant.kind()) {
      case ENGINE -> Contenders.parse(entrant.arguments().get(0));
      case MODEL -> Models.prepare(entrant, goal);
      case COMMAND -> {
        Submission work =
            entrant.sources().isEmpty()
                ? new CommandContender(entrant.name(), entrant.arguments(), null)
                : Models.prepare(entrant, goal);
        yield work instanceof CommandContender command ? command.readBy(entrant.answer()) : work;
      }
    };
  }
}
