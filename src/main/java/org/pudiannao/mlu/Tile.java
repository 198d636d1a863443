package org.pudiannao.mlu;

/** One instruction's operands and results as floats, row by row. The arrays may be longer. */
@SuppressWarnings("ArrayRecordComponent")
record Tile(float[] hot, float[] cold, float[] sums) {}
