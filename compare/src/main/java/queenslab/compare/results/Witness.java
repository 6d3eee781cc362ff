package queenslab.compare.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The evidence against a wrong answer.
 *
 * @param description which board is missing, extra, repeated or invalid; "" if none could be found
 * @param drawing a string for each row: Q a queen, * a queen at fault, x blocked. Empty if too
 *     large.
 * @param cause the likely cause, where the evidence shows one
 * @param alsoFits the other causes that fit here, one of which may fit at every size
 */
public record Witness(
    int instance,
    int contender,
    String description,
    List<String> drawing,
    @Nullable Cause cause,
    List<Cause> alsoFits) {

  /** The same evidence, for a cell of some results. */
  public Witness at(int otherInstance, int otherContender) {
    return new Witness(otherInstance, otherContender, description, drawing, cause, alsoFits);
  }
}
