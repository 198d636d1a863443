package org.pudiannao.jmh;

import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

/**
 * A whole program of one call, for hyperfine: under JMH the JVM is no longer cold. It takes {@code
 * math}, {@code sin} or {@code own}, then a length, and then {@code wait} to see the warm-up out.
 */
public final class FirstCall {
  private FirstCall() {}

  public static void main(String[] args) throws InterruptedException {
    float[] data = new float[Integer.parseInt(args[1])];
    for (int i = 0; i < data.length; i++) data[i] = (i * 40_503 & 0xffff) * (20f / 65_536) - 10;
    switch (args[0]) {
      case "math" -> {
        for (int i = 0; i < data.length; i++) data[i] = (float) Math.sin(data[i]);
      }
      case "sin" -> VecMath.sin(data, data);
      case "own" -> UnaryKernel.of(x -> x > 20f ? x : x * VecMath.sin(x)).apply(data, data);
      default -> throw new IllegalArgumentException(args[0]);
    }
    if (args.length == 2) return;
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("pudiannao-warm-up")) thread.join();
    }
  }
}
