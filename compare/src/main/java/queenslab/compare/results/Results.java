package queenslab.compare.results;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a comparison has found. Verdicts and reports are pure functions of this.
 *
 * @param log what a run has appended to its file. It is empty once the file has been read.
 */
public record Results(
    Experiment experiment,
    Shard shard,
    List<Machine> machines,
    List<Cell> cells,
    List<Reference> references,
    List<Witness> witnesses,
    List<Update> log) {

  /** A cell's new answer, with the evidence that was gathered for it. */
  public record Update(
      int instance,
      int contender,
      Machine machine,
      CellResult answer,
      @Nullable Reference reference,
      List<Witness> witnesses) {

    public Update with(Optional<Reference> found, List<Witness> shown) {
      return new Update(instance, contender, machine, answer, found.orElse(null), shown);
    }
  }

  public static Results empty(Experiment experiment, Shard shard) {
    return new Results(experiment, shard, List.of(), List.of(), List.of(), List.of(), List.of());
  }

  public Results withExperiment(Experiment other) {
    return new Results(other, shard, machines, cells, references, witnesses, log);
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
    return cells.stream()
        .filter(cell -> cell.instance() == instance && cell.contender() == contender)
        .findFirst();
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

  /** What has been learnt of a supplied contender, from the last cell that says to the first. */
  public Stream<Notes> notes(int contender) {
    return cells.stream()
        .filter(cell -> cell.contender() == contender)
        .sorted(Comparator.comparingInt(Cell::instance).reversed())
        .flatMap(cell -> Stream.ofNullable(cell.answer().review()));
  }

  /** The check of a supplied contender that is written for one size. */
  public Optional<Notes.OwnSize> ownSize(int contender) {
    return notes(contender).flatMap(notes -> Stream.ofNullable(notes.ownSize())).findFirst();
  }

  public Optional<Witness> witness(int instance, int contender) {
    return witnesses.stream()
        .filter(witness -> witness.instance() == instance && witness.contender() == contender)
        .findFirst();
  }

  /** A new answer replaces the cell's old one. Evidence that is there already stays. */
  public Results with(List<Update> updates) {
    List<Machine> allMachines = new ArrayList<>(machines);
    List<Cell> allCells = new ArrayList<>(cells);
    List<Reference> allReferences = new ArrayList<>(references);
    List<Witness> allWitnesses = new ArrayList<>(witnesses);
    for (Update update : updates) {
      if (!allMachines.contains(update.machine)) {
        allMachines.add(update.machine);
      }
      int machine = allMachines.indexOf(update.machine);
      allCells.add(new Cell(update.instance, update.contender, machine, update.answer));
      Stream.ofNullable(update.reference).forEach(allReferences::add);
      allWitnesses.addAll(update.witnesses);
    }
    return new Results(
        experiment,
        shard,
        List.copyOf(allMachines),
        onePer(allCells, one -> List.of(one.instance(), one.contender()), (old, next) -> next),
        onePer(allReferences, Reference::instance, (old, next) -> old),
        onePer(allWitnesses, one -> List.of(one.instance(), one.contender()), (old, next) -> old),
        List.of());
  }

  private static <T> List<T> onePer(List<T> all, Function<T, ?> key, BinaryOperator<T> kept) {
    return List.copyOf(
        all.stream().collect(toMap(key, one -> one, kept, LinkedHashMap::new)).values());
  }
}
