package org.pudiannao.systolic;

import java.util.Arrays;

/**
 * An operand's buffer, which counts its reads. PEs that want one word in one cycle share a read.
 */
final class OperandBuffer {
  private final Tensor tensor;
  private final int freePitch;
  private final int kPitch;
  private final int[] lastRead;
  private long reads;

  OperandBuffer(Tensor tensor, int freePitch, int kPitch) {
    this.tensor = tensor;
    this.freePitch = freePitch;
    this.kPitch = kPitch;
    lastRead = new int[tensor.size()];
    Arrays.fill(lastRead, -1);
  }

  /** The word at an index along K, and one along the operand's other axis. */
  int read(int free, int k, int cycle) {
    int address = free * freePitch + k * kPitch;
    if (lastRead[address] != cycle) reads++;
    lastRead[address] = cycle;
    return tensor.type().word((float) tensor.get(address));
  }

  long reads() {
    return reads;
  }
}
