package queenslab.coursework.gradebook;

import java.util.OptionalDouble;

/**
 * What one student, or one group, is to be given.
 *
 * @param score from 0 to 1, or empty if the work was not judged
 */
public record Grade(String name, String id, OptionalDouble score) {}
