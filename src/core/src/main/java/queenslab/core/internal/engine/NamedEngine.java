package queenslab.core.internal.engine;

import java.util.List;

/** An engine whose name, summary and axes are given once, to its constructor. */
public abstract class NamedEngine implements Engine {
  private final String name;
  private final String summary;
  private final List<Axis> axes;

  protected NamedEngine(String name, String summary, Axis... axes) {
    this.name = name;
    this.summary = summary;
    this.axes = List.of(axes);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public final List<Axis> axes() {
    return axes;
  }
}
