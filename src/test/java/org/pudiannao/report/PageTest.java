package org.pudiannao.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class PageTest {
  private static final String TAG = "<b>x</b>";

  @Test
  void textStaysText() {
    String html =
        new Page(TAG)
            .paragraph(TAG)
            .table(new TextTable(TAG).row(TAG))
            .chart(new BarChart(TAG, TAG, List.of(TAG)).series(TAG, 1).series(TAG, Double.NaN))
            .chart(new XyChart(TAG, TAG, TAG).scatter(TAG, List.of(new XyChart.Point(1, 2, TAG))))
            .html();
    assertThat(html).contains("&lt;b&gt;x&lt;/b&gt;").doesNotContain("<b>", "NaN");
  }

  @Test
  void axesEncloseTheirDataInRoundSteps() {
    assertThat(Axis.covering(DoubleStream.of(0.1, 0.72, Double.NaN), false).ticks())
        .map(Axis::label)
        .containsExactly("0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7", "0.8");
    assertThat(Axis.covering(DoubleStream.of(0, 300, 2e4), true).ticks())
        .map(Axis::label)
        .containsExactly("200", "500", "1k", "2k", "5k", "10k", "20k");
    assertThat(Axis.covering(DoubleStream.of(3, 2e4), true).ticks())
        .map(Axis::label)
        .containsExactly("1", "10", "100", "1k", "10k", "100k");
    Axis vast = Axis.covering(DoubleStream.of(1e-17, 1e38), true);
    assertThat(vast.ticks())
        .map(vast::tick)
        .containsExactly("1e-20", "1e-10", "1", "1e10", "1e20", "1e30", "1e40");
    assertThat(Axis.covering(DoubleStream.of(5), true).ticks()).containsExactly(5.0, 10.0);
    assertThat(Axis.label(1024)).isEqualTo("1024");
  }

  @Test
  void figuresAreSetFlushRight() {
    assertThat(new TextTable("name", "n").row("a", 1200).row("b", 3L))
        .hasToString("name      n\na     1,200\nb         3\n");
  }
}
