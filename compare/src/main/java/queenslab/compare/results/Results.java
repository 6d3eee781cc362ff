package queenslab.compare.results;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a comparison has found. Verdicts and reports are pure functions of this. */
public record Results(
    Experiment experiment,
    Shard shard,
    List<Machine> machines,
    List<Cell> cells,
    List<Reference> references,
    List<Witness> witnesses) {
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
    List<Machine> allMachines =
        Stream.concat(
                machines.stream(),
                updates.stream().map(Update::machine).distinct().filter(not(machines::contains)))
            .toList();
    Map<List<Integer>, Cell> allCells = new LinkedHashMap<>();
    Map<Integer, Reference> allReferences = new LinkedHashMap<>();
    Map<List<Integer>, Witness> allWitnesses = new LinkedHashMap<>();
    Consumer<Reference> addReference = one -> allReferences.putIfAbsent(one.instance(), one);
    Consumer<Witness> addWitness =
        one -> allWitnesses.putIfAbsent(List.of(one.instance(), one.contender()), one);
    cells.forEach(cell -> allCells.put(List.of(cell.instance(), cell.contender()), cell));
    references.forEach(addReference);
    witnesses.forEach(addWitness);
    for (Update update : updates) {
      allCells.put(
          List.of(update.instance, update.contender),
          new Cell(
              update.instance,
              update.contender,
              allMachines.indexOf(update.machine),
              update.answer));
      Stream.ofNullable(update.reference).forEach(addReference);
      update.witnesses.forEach(addWitness);
    }
    return new Results(
        experiment,
        shard,
        allMachines,
        List.copyOf(allCells.values()),
        List.copyOf(allReferences.values()),
        List.copyOf(allWitnesses.values()));
  }
}
