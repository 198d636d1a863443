package org.pudiannao.kernel;

import org.pudiannao.lift.Lifted;

/** A graph that all kernels of one lambda share, and one's parameters. Not part of the API. */
@SuppressWarnings({"ArrayRecordComponent", "exports"})
public record Bound(Lifted lifted, int[] parameters) {}
