package queenslab.coursework.handin;

import java.nio.file.Path;
import java.util.List;

/**
 * One row of the marks. No two students of a download have the same name and id.
 *
 * @param id the course system's, or ""
 * @param key their part of the download, which also names the folder for their feedback
 * @param label the download's path and the key
 * @param folder a copy of their files, under the names that they gave them
 * @param problem why their files cannot be had, or ""
 */
public record Student(
    String name,
    String id,
    String key,
    String label,
    Path folder,
    List<String> remarks,
    String problem) {}
