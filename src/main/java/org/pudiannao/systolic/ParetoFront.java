package org.pudiannao.systolic;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The designs that no other beats in both cycles and one resource. Of equals, it keeps the one that
 * needs the least of the other resources, whatever the order in which they are added.
 */
public final class ParetoFront {
  public enum Resource {
    PES,
    SRAM_BYTES,
    BANDWIDTH;

    public double of(Accelerator design) {
      return switch (this) {
        case PES -> (double) design.pes();
        case SRAM_BYTES -> (double) design.memory().totalBytes();
        case BANDWIDTH -> design.memory().bandwidth();
      };
    }
  }

  private static final Comparator<DesignPoint> BEST_FIRST =
      Comparator.comparingLong(DesignPoint::cycles)
          .thenComparingLong(point -> point.design().pes())
          .thenComparingLong(point -> point.design().memory().totalBytes())
          .thenComparingDouble(point -> point.design().memory().bandwidth())
          .thenComparingLong(DesignPoint::dramBytes)
          .thenComparing(point -> point.design().toString());

  private final Resource resource;
  private final NavigableMap<Double, DesignPoint> byCost = new TreeMap<>();

  public ParetoFront(Resource resource) {
    this.resource = resource;
  }

  public void add(DesignPoint point) {
    double cost = resource.of(point.design());
    Map.Entry<Double, DesignPoint> rival = byCost.floorEntry(cost);
    if (rival != null && rival.getKey() < cost && rival.getValue().cycles() <= point.cycles())
      return;
    if (rival != null && rival.getKey() == cost && BEST_FIRST.compare(rival.getValue(), point) <= 0)
      return;
    byCost.put(cost, point);
    byCost.tailMap(cost, false).values().removeIf(dearer -> dearer.cycles() >= point.cycles());
  }

  /** From the cheapest to the fastest. */
  public List<DesignPoint> points() {
    return List.copyOf(byCost.values());
  }
}
