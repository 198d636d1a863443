package org.pudiannao.systolic;

import java.util.ArrayList;
import java.util.List;

/** Layers that run one after another, prepared for counting on many designs, from any thread. */
public final class Network {
  private final String name;
  private final List<Layer> layers;
  private final List<CountsEngine> engines;

  public Network(String name, List<? extends Layer> layers) {
    if (layers.isEmpty()) throw new IllegalArgumentException(name + " has no layers");
    this.name = name;
    this.layers = List.copyOf(layers);
    engines = this.layers.stream().map(CountsEngine::new).toList();
  }

  public String name() {
    return name;
  }

  public List<Layer> layers() {
    return layers;
  }

  /** The counts of each layer; {@link Counts#total} adds them up. */
  public List<Counts> counts(Accelerator design) {
    List<Counts> counts = new ArrayList<>(engines.size());
    for (CountsEngine engine : engines) counts.add(engine.on(design));
    return counts;
  }
}
