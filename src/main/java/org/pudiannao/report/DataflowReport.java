package org.pudiannao.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.pudiannao.systolic.Accesses;
import org.pudiannao.systolic.DataflowStudy.Outcome;
import org.pudiannao.systolic.Reference.Check;

/** The datapaths of a dataflow study, side by side. */
public final class DataflowReport {
  private static final String KEY =
      """
      inputs, weights: buffer reads. sums: buffer reads and writes. registers: reads and writes.
      temporal: uses of a value while it stays in a register. spatial: PEs that one buffer read feeds.
      """;

  private static final String NAMES =
      "mac is one PE, line a row of them, and mesh the systolic array. What stays in a register is the output in os, the weight in ws and the input in is. k- spreads a sum's terms over PEs, which add them in a tree or from one to the next. n- spreads the outputs, with the input wired to all directly or passed along.";

  private final String title;
  private final List<Outcome> outcomes = new ArrayList<>();
  private final List<Map<String, Object>> records = new ArrayList<>();
  private final TextTable table =
      new TextTable(
          "datapath",
          "PEs",
          "cycles",
          "inputs",
          "weights",
          "sums",
          "registers",
          "PE to PE",
          "temporal",
          "spatial",
          "check");

  public DataflowReport(String title) {
    this.title = title;
  }

  public void add(Outcome outcome, Check check) {
    outcomes.add(outcome);
    Accesses accesses = outcome.accesses();
    table.row(
        outcome.datapath(),
        outcome.pes(),
        outcome.cycles(),
        accesses.ifmapReads(),
        accesses.filterReads(),
        accesses.ofmapReads() + accesses.ofmapWrites(),
        accesses.registerReads() + accesses.registerWrites(),
        accesses.peToPe(),
        times(outcome.temporalReuse()),
        times(outcome.spatialReuse()),
        LayerRow.verdict(check));
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("datapath", outcome.datapath().toString());
    fields.put("pes", outcome.pes());
    fields.put("macs", outcome.macs());
    fields.put("cycles", outcome.cycles());
    fields.putAll(DesignText.fields(accesses));
    fields.put("temporalReuse", outcome.temporalReuse());
    fields.put("spatialReuse", outcome.spatialReuse());
    fields.put("wrong", check.wrong());
    fields.put("largestError", check.largestError());
    records.add(fields);
  }

  public String text() {
    return title + "\n\n" + table + "\n" + KEY;
  }

  public List<Map<String, Object>> records() {
    return records;
  }

  public Page page() {
    List<String> names = outcomes.stream().map(outcome -> outcome.datapath().toString()).toList();
    return new Page(title)
        .paragraph(NAMES)
        .table(table)
        .paragraph(KEY)
        .chart(new BarChart("Time", "cycles", names).log().series("cycles", each(Outcome::cycles)))
        .chart(
            new BarChart("Buffer accesses", "elements", names)
                .stacked()
                .series("inputs read", each(outcome -> outcome.accesses().ifmapReads()))
                .series("weights read", each(outcome -> outcome.accesses().filterReads()))
                .series("sums read", each(outcome -> outcome.accesses().ofmapReads()))
                .series("sums written", each(outcome -> outcome.accesses().ofmapWrites())));
  }

  private double[] each(ToLongFunction<Outcome> figure) {
    return outcomes.stream().mapToLong(figure).asDoubleStream().toArray();
  }

  private static String times(double factor) {
    return String.format(Locale.ROOT, "%.1fx", factor);
  }
}
