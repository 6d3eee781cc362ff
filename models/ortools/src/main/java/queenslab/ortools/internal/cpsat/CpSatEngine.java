package queenslab.ortools.internal.cpsat;

import java.util.List;
import java.util.Optional;
import queenslab.core.Goal;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SolverRules;
import queenslab.ortools.internal.NativeLibrary;

/** OR-Tools' CP-SAT. */
public final class CpSatEngine implements Engine {
  private static final List<Axis> AXES =
      List.of(
          Axis.FORMULATION,
          Axis.VARIABLE_ORDER.without("dom-wdeg").optional(),
          Axis.VALUE_ORDER.optional(),
          Axis.SYMMETRY,
          Axis.of("splitting", "split").optional(),
          Axis.of("effort", "lean").optional(),
          Axis.PRESET,
          Axis.number("seed", 1),
          Axis.THREADS);

  @Override
  public String name() {
    return "cpsat";
  }

  @Override
  public String summary() {
    return "OR-Tools CP-SAT";
  }

  @Override
  public Optional<String> library() {
    return NativeLibrary.version();
  }

  @Override
  public void load(Settings settings) {
    NativeLibrary.load();
  }

  @Override
  public List<Axis> axes() {
    return AXES;
  }

  @Override
  public Optional<String> whyNot(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "fc", "bc", "ac" ->
              "its presolve turns allDifferent into Booleans, so there is no consistency to choose";
          case "dom-wdeg" ->
              "it has no such order. With no order named, its own search follows conflicts";
          case "luby" -> "it manages its own restarts";
          case "lcg" -> "it always learns clauses";
          default -> null;
        });
  }

  @Override
  public Capacity capacity(Settings settings, Goal goal, boolean emptyBoard) {
    return SolverRules.capacity(settings, 500);
  }

  @Override
  public Settings resolve(Settings settings, Goal goal, OpenSquares squares) {
    Settings plain = settings;
    if (settings.has("tuned")) {
      plain = settings.without(Axis.PRESET).with("lean");
      if (goal != Goal.FIRST && !SolverRules.isTight(squares)) {
        plain = plain.with("split", "lex", "first-fail");
      }
    }
    // One order implies a fixed search, which needs the other too.
    if (plain.isNamed(Axis.VARIABLE_ORDER) != plain.isNamed(Axis.VALUE_ORDER)) {
      return plain.with(plain.isNamed(Axis.VALUE_ORDER) ? "first-fail" : "min");
    }
    return plain;
  }

  @Override
  public List<String> sources(Settings settings) {
    return SolverRules.listing(settings);
  }

  @Override
  public Optional<String> modelApi() {
    return Optional.of("com.google.ortools.sat.CpModel");
  }

  @Override
  public boolean search(Job job) {
    int threads = job.settings().number(Axis.THREADS);
    // Several workers on one enumeration lose and repeat boards, so those threads get a part each.
    if (job.settings().has("split") || (threads > 1 && job.goal() != Goal.FIRST)) {
      return job.inParts(part -> part.build(() -> new CpSatRun(part, 1)).search());
    }
    return job.build(() -> new CpSatRun(job, threads)).search();
  }
}
