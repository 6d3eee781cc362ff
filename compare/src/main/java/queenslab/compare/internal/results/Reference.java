package queenslab.compare.internal.results;

import org.jspecify.annotations.Nullable;

/** The untimed backtracker's answer for an instance. It has a digest for the goal boards. */
public record Reference(int instance, long count, @Nullable String digest) {}
