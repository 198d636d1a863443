package org.pudiannao.isa;

import java.util.Map;
import java.util.Objects;

/** What a compiler must know of a PE. Every unit is pipelined. */
public record PeModel(int registers, int predicates, Map<Unit, Pipe> pipes) {
  /** A unit's slots in a bundle, and the cycles until its result can be read. */
  public record Pipe(int slots, int latency) {}

  public Pipe pipe(Unit unit) {
    return Objects.requireNonNull(pipes.get(unit));
  }

  public int slots() {
    return pipes.values().stream().mapToInt(Pipe::slots).sum();
  }
}
