package org.pudiannao.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.pudiannao.io.OutputFile;

/** A self-contained HTML page, built from top to bottom. All text given to it stays text. */
public final class Page {
  private final String title;
  private final StringBuilder body = new StringBuilder();

  public Page(String title) {
    this.title = title;
    element("h1", title);
  }

  public Page heading(String text) {
    return element("h2", text);
  }

  public Page paragraph(String text) {
    return element("p", text);
  }

  public Page preformatted(String text) {
    return element("pre", text);
  }

  public Page chart(Chart chart) {
    return markup("<figure>" + chart.svg() + "</figure>");
  }

  public Page table(TextTable table) {
    body.append("<div class=\"scroll\"><table><thead>");
    boolean[] numeric = table.numericColumns();
    row("th", table.header(), numeric);
    body.append("</thead><tbody>\n");
    table.rows().forEach(cells -> row("td", cells, numeric));
    return markup("</tbody></table></div>");
  }

  /** Adds HTML as it is. */
  Page markup(String html) {
    body.append(html).append('\n');
    return this;
  }

  public String html() {
    return """
    <!DOCTYPE html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>%s</title>
    <style>%s</style></head><body>
    %s</body></html>
    """
        .formatted(escape(title), resource("page.css"), body);
  }

  public void save(Path file) {
    OutputFile.writeText(file, html());
  }

  /** Makes text safe in HTML or SVG, between tags or in a quoted attribute. */
  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Page element(String tag, String text) {
    return markup("<" + tag + ">" + escape(text) + "</" + tag + ">");
  }

  private void row(String tag, List<String> cells, boolean[] numeric) {
    body.append("<tr>");
    for (int i = 0; i < cells.size(); i++) {
      body.append('<').append(tag).append(numeric[i] ? " class=\"number\">" : ">");
      body.append(escape(cells.get(i))).append("</").append(tag).append('>');
    }
    body.append("</tr>\n");
  }
}
