package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    return new Results(
        results.experiment().withContenders(given(results.experiment().contenders())),
        results.shard(),
        results.machines(),
        results.cells(),
        results.references(),
        results.witnesses());
  }

  public List<NamedContender> given(List<NamedContender> contenders) {
    Map<String, ContenderRow> lines = spellings(contenders);
    List<NamedContender> named = new ArrayList<>(contenders);
    Set<Integer> done = new HashSet<>();
    for (String request : requests) {
      // Either side may hold = itself, so the longest contender that fits decides.
      Map.Entry<String, ContenderRow> match =
          lines.entrySet().stream()
              .filter(entry -> request.startsWith(entry.getKey() + "="))
              .max(Comparator.comparingInt(entry -> entry.getKey().length()))
              .orElseThrow(() -> noSuchContender(request, contenders));
      String name = request.substring(match.getKey().length() + 1).strip();
      if (name.isEmpty()) {
        throw new BadInputException("--name " + Text.quote(request) + " has no name after the =");
      }
      for (int contender : match.getValue().contenders()) {
        NamedContender original = contenders.get(contender);
        if (!done.add(contender)) {
          throw new BadInputException("--name names " + Text.quote(original.name()) + " twice");
        }
        named.set(
            contender,
            original.named(
                name + (match.getValue().folded() ? ContenderRow.seedWord(original) : "")));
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

  /** A line of seeds goes by its name without the seed, or with all of them as in a sweep. */
  private static Map<String, ContenderRow> spellings(List<NamedContender> contenders) {
    Map<String, ContenderRow> lines = new HashMap<>();
    for (ContenderRow line :
        ContenderRow.of(contenders).stream().filter(ContenderRow::folded).toList()) {
      NamedContender first = contenders.get(line.contenders().get(0));
      List<String> seeds =
          line.contenders().stream()
              .map(index -> ContenderRow.seedWord(contenders.get(index)).replace(":seed=", ""))
              .toList();
      for (String word :
          List.of(
              "",
              seeds.stream().collect(joining(",", ":seed=", "")),
              ":seed=" + seeds.get(0) + ".." + seeds.get(seeds.size() - 1))) {
        lines.put(first.name().replace(ContenderRow.seedWord(first), word), line);
      }
    }
    for (int index = 0; index < contenders.size(); index++) {
      String name = contenders.get(index).name();
      lines.put(name, new ContenderRow(name, List.of(index)));
    }
    return lines;
  }

  private static BadInputException noSuchContender(
      String request, List<NamedContender> contenders) {
    return new BadInputException(
        "--name needs CONTENDER=NAME, and "
            + Text.quote(request)
            + " does not start so. The contenders are "
            + Text.list(
                ContenderRow.of(contenders).stream()
                    .map(line -> Text.printable(line.stem()))
                    .toList(),
                "and")
            + ".");
  }
}
