package queenslab.compare.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that a comparison has found. Verdicts and reports are pure functions of this. */
public record Results(
    Experiment experiment,
    Shard shard,
    List<Machine> machines,
    List<Cell> cells,
    List<Reference> references,
    List<Witness> witnesses) {
  public static Results empty(Experiment experiment, Shard shard) {
    return new Results(experiment, shard, List.of(), List.of(), List.of(), List.of());
  }

  /**
   * Whether the cell belongs to this shard. The largest instances, which come last, are dealt
   * first.
   */
  public boolean owns(int instance, int contender) {
    int contenders = experiment.contenders().size();
    // Rotating the contenders keeps a slow one from always landing on the same shard.
    return shard.owns(
        (experiment.instances().size() - 1 - instance) * contenders
            + (contender + instance) % contenders);
  }

  public Optional<Cell> cell(int instance, int contender) {
    return cells.stream().filter(cell -> cell.isAt(instance, contender)).findFirst();
  }

  /** In how many more JVMs a cell is to be run. Only an answer without a fault is timed. */
  public int forksOwed(Cell cell) {
    RunOptions procedure = experiment.procedure();
    CellResult answer = cell.answer();
    boolean toBeTimed = procedure.timed() && answer.complete() && !answer.faulty();
    return toBeTimed || answer.status() == Status.PENDING
        ? Math.max(0, procedure.forks() - answer.forks())
        : 0;
  }

  /** The same over all of this shard's cells. Nothing is owed once it is finished. */
  public long forksOwed() {
    return planned().stream().mapToLong(this::forksOwed).sum();
  }

  /** The cells that have their answer, and all the samples that they are to get. */
  public List<Cell> finishedCells() {
    return cells.stream().filter(cell -> forksOwed(cell) == 0).toList();
  }

  public List<Cell> cellsOf(int instance) {
    return cells.stream()
        .filter(cell -> cell.instance() == instance)
        .sorted(Comparator.comparingInt(Cell::contender))
        .toList();
  }

  /**
   * Every cell of this shard, by instance and then contender, with pending ones for those not run.
   */
  public List<Cell> planned() {
    Map<List<Integer>, Cell> done = new HashMap<>();
    cells.forEach(cell -> done.put(List.of(cell.instance(), cell.contender()), cell));
    List<Cell> all = new ArrayList<>();
    for (int instance = 0; instance < experiment.instances().size(); instance++) {
      for (int contender = 0; contender < experiment.contenders().size(); contender++) {
        if (owns(instance, contender)) {
          all.add(
              done.getOrDefault(
                  List.of(instance, contender),
                  new Cell(instance, contender, -1, CellResult.none(Status.PENDING, ""))));
        }
      }
    }
    return all;
  }

  public Instance instance(int index) {
    return experiment.instances().get(index);
  }

  public NamedContender contender(int index) {
    return experiment.contenders().get(index);
  }

  public Optional<Reference> reference(int instance) {
    return references.stream().filter(reference -> reference.instance() == instance).findFirst();
  }

  /** With this answer in the cell, in place of any that it had. */
  public Results with(int instance, int contender, Machine machine, CellResult answer) {
    List<Machine> all = machines.contains(machine) ? machines : plus(machines, machine);
    return new Results(
        experiment,
        shard,
        all,
        plus(
            cells.stream().filter(cell -> !cell.isAt(instance, contender)).toList(),
            new Cell(instance, contender, all.indexOf(machine), answer)),
        references,
        witnesses);
  }

  public Results with(Reference reference) {
    return reference(reference.instance()).isPresent()
        ? this
        : new Results(experiment, shard, machines, cells, plus(references, reference), witnesses);
  }

  public Results with(Witness witness) {
    return new Results(experiment, shard, machines, cells, references, plus(witnesses, witness));
  }

  private static <T> List<T> plus(List<T> list, T more) {
    List<T> longer = new ArrayList<>(list);
    longer.add(more);
    return Collections.unmodifiableList(longer);
  }
}
