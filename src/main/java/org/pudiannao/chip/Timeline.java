package org.pudiannao.chip;

import java.util.ArrayList;
import java.util.List;

/** Collects what each unit did when, up to a limit. */
final class Timeline {
  private final int limit;
  private final List<Probe.Event> events = new ArrayList<>();

  Timeline(int limit) {
    this.limit = limit;
  }

  boolean isOpen() {
    return events.size() < limit;
  }

  void add(String track, String name, long start, long end) {
    if (isOpen()) events.add(new Probe.Event(track, name, start, end));
  }

  List<Probe.Event> events() {
    return List.copyOf(events);
  }
}
