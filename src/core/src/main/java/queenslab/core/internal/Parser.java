package queenslab.core.internal;

/** Lets the public API read a contender's name, without depending on the engines that do so. */
public interface Parser {
  <T> T parse(String text, Class<T> type);
}
