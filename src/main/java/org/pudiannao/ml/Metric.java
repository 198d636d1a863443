package org.pudiannao.ml;

/** A measure of quality, which the host computes in double precision. */
public enum Metric {
  /** The share of rows whose class was predicted, from 0 to 1. */
  ACCURACY,
  /** The share of the targets' variance that was predicted: 1 at best. */
  R2,
  /** The sum of the rows' squared distances to their centroids, in the data's own units. */
  INERTIA
}
