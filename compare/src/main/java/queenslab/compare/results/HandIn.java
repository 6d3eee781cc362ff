package queenslab.compare.results;

import java.util.List;
import java.util.Map;

/**
 * One student's files, and whose they are. They are run in a fresh copy.
 *
 * @param id the course system's, or ""
 * @param folder the name under which feedback goes back
 * @param files where each file is kept, by its name in the copy
 * @param remarks what was chosen or left out in putting the files together
 * @param sandbox the start of a line that confines a command, or nothing
 */
public record HandIn(
    String student,
    String id,
    String folder,
    Map<String, String> files,
    List<String> remarks,
    List<String> sandbox) {

  public HandIn confinedBy(List<String> line) {
    return new HandIn(student, id, folder, files, remarks, line);
  }
}
