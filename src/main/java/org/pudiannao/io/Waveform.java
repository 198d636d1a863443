package org.pudiannao.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Locale;
import java.util.function.Consumer;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.MeshState;
import org.pudiannao.systolic.Register;

/** Writes every register of the mesh as a Value Change Dump (IEEE 1364), a nanosecond a cycle. */
public final class Waveform implements Consumer<MeshState> {
  private static final Register[] REGISTERS = Register.values();
  private static final int SIGNALS = REGISTERS.length + 1;
  private static final int PICOSECONDS = 1000;

  private final Writer out;
  private final Accelerator design;
  private final int[] last;
  private final String[] codes;
  private final StringBuilder text = new StringBuilder();
  private long cycle;

  public Waveform(Writer out, Accelerator design) {
    this.out = out;
    this.design = design;
    last = new int[(int) design.pes() * SIGNALS];
    codes = new String[last.length];
    text.append("$version pudiannao $end\n$timescale 1ps $end\n");
    text.append("$scope module mesh $end\n$var wire 1 ! clock $end\n");
    for (int pe = 0; pe < design.pes(); pe++) declare(pe);
    text.append("$upscope $end\n$enddefinitions $end\n#0\n$dumpvars\n0!\n");
    for (int signal = 0; signal < last.length; signal++) change(signal, 0);
    text.append("$end\n");
  }

  /** Cycles follow on, even from one layer to the next. */
  @Override
  public void accept(MeshState state) {
    cycle++;
    text.append('#').append(cycle * PICOSECONDS).append("\n1!\n");
    for (int signal = 0; signal < last.length; signal++) {
      int row = signal / SIGNALS / design.columns();
      int column = signal / SIGNALS % design.columns();
      int word =
          isBit(signal)
              ? (state.propagate(row, column) ? 1 : 0)
              : state.word(REGISTERS[signal % SIGNALS], row, column);
      if (word != last[signal]) change(signal, word);
    }
    text.append('#').append(cycle * PICOSECONDS + PICOSECONDS / 2).append("\n0!\n");
    try {
      out.append(text);
      text.setLength(0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void declare(int pe) {
    text.append("$scope module pe_").append(pe / design.columns());
    text.append('_').append(pe % design.columns()).append(" $end\n");
    for (int signal = pe * SIGNALS; signal < (pe + 1) * SIGNALS; signal++) {
      codes[signal] = Integer.toString(signal, Character.MAX_RADIX);
      String kind = isBit(signal) ? "wire 1" : design.type().isInteger() ? "integer 32" : "real 64";
      String name = isBit(signal) ? "propagate" : REGISTERS[signal % SIGNALS].name();
      text.append("$var ").append(kind).append(' ').append(codes[signal]).append(' ');
      text.append(name.toLowerCase(Locale.ROOT)).append(" $end\n");
    }
    text.append("$upscope $end\n");
  }

  private void change(int signal, int word) {
    last[signal] = word;
    if (isBit(signal)) text.append(word);
    else if (design.type().isInteger())
      text.append('b').append(Integer.toBinaryString(word)).append(' ');
    else text.append('r').append(Float.intBitsToFloat(word)).append(' ');
    text.append(codes[signal]).append('\n');
  }

  private static boolean isBit(int signal) {
    return signal % SIGNALS == REGISTERS.length;
  }
}
