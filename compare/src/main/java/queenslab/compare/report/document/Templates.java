package queenslab.compare.report.document;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import queenslab.core.internal.text.Resources;

/** Fills in a page's template. Values are escaped as HTML unless the template asks otherwise. */
public final class Templates {
  private Templates() {}

  /**
   * Renders NAME.html beside the owner, with the shared style, NAME.css, the further scripts and
   * NAME.js inlined.
   */
  public static String render(
      Class<?> owner, String name, Map<String, Object> values, String... scripts) {
    Map<String, Object> scope = new HashMap<>(values);
    scope.put(
        "style",
        Resources.read(Templates.class, "page.css") + Resources.read(owner, name + ".css"));
    scope.put(
        "scripts",
        Stream.concat(Stream.of(scripts), Stream.of(name))
            .map(script -> Resources.read(owner, script + ".js"))
            .toList());
    StringWriter page = new StringWriter();
    new DefaultMustacheFactory()
        .compile(new StringReader(Resources.read(owner, name + ".html")), name)
        .execute(page, scope);
    return page.toString();
  }
}
