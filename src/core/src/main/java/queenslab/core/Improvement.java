package queenslab.core;

import java.time.Duration;

/**
 * A board that was better than all before it.
 *
 * @param time since the start of the run, model building included
 */
public record Improvement(Duration time, long value) {}
