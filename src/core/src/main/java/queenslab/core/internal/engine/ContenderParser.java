package queenslab.core.internal.engine;

import queenslab.core.internal.Parser;

/** What {@code Contender.parse} finds through the service loader. */
public final class ContenderParser implements Parser {
  @Override
  public <T> T parse(String text, Class<T> type) {
    return type.cast(Contenders.parse(text));
  }
}
