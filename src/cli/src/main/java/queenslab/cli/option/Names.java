package queenslab.cli.option;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import queenslab.compare.report.ContenderRow;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/**
 * Names of the user's choice for contenders.
 *
 * @param requests each as {@code CONTENDER=NAME}
 */
public record Names(List<String> requests) {
  public Results given(Results results) {
    Experiment experiment = results.experiment();
    return results.withExperiment(experiment.withContenders(given(experiment.contenders())));
  }

  public List<NamedContender> given(List<NamedContender> contenders) {
    List<ContenderRow> lines = new ArrayList<>(ContenderRow.of(contenders));
    for (int index = 0; index < contenders.size(); index++) {
      lines.add(0, new ContenderRow(contenders.get(index).name(), List.of(index)));
    }
    List<NamedContender> named = new ArrayList<>(contenders);
    Set<Integer> done = new HashSet<>();
    for (String typed : requests) {
      // A line of seeds goes by its name without the seed, or with all of them as in a sweep.
      String request = typed.replaceFirst(":seed=\\d+([.,]+\\d+)+", "");
      // Either side may hold = itself, so the longest contender that fits decides.
      ContenderRow line =
          lines.stream()
              .filter(each -> request.startsWith(each.stem() + "="))
              .max(Comparator.comparingInt(each -> each.stem().length()))
              .orElseThrow(() -> noSuchContender(typed, contenders));
      String name = request.substring(line.stem().length() + 1).strip();
      if (name.isEmpty()) {
        throw new BadInputException("--name " + Text.quote(typed) + " has no name after the =");
      }
      for (int contender : line.contenders()) {
        NamedContender original = contenders.get(contender);
        if (!done.add(contender)) {
          throw new BadInputException("--name names " + Text.quote(original.name()) + " twice");
        }
        String seed = line.folded() ? ContenderRow.seedWord(original) : "";
        named.set(contender, original.named(name + seed));
      }
    }
    for (int contender : done) {
      String name = named.get(contender).name();
      if (named.stream().filter(other -> other.name().equals(name)).count() > 1) {
        throw new BadInputException("--name would call two contenders " + Text.quote(name));
      }
    }
    return List.copyOf(named);
  }

  private static BadInputException noSuchContender(
      String request, List<NamedContender> contenders) {
    List<String> stems = ContenderRow.of(contenders).stream().map(ContenderRow::stem).toList();
    return new BadInputException(
        "--name needs CONTENDER=NAME, and %s does not start so. The contenders are %s."
            .formatted(Text.quote(request), Text.printable(Text.list(stems, "and"))));
  }
}
