package org.pudiannao.systolic;

import java.util.Arrays;

/**
 * The matrix that turns a convolution into a product: row k holds what one tap of one channel sees
 * at each output. It is never stored; runs of a row are made when asked for.
 */
final class Im2col {
  /**
   * For each tap along an axis, the outputs at which it falls on the input. Finding them divides.
   */
  private static final class Inside {
    final int[] first;
    final int[] end;

    Inside(Window window) {
      first = new int[window.filter()];
      end = new int[window.filter()];
      Arrays.setAll(first, window::firstInside);
      Arrays.setAll(end, window::endInside);
    }
  }

  private final Tensor input;
  private final int channels;
  private final int depth;
  private final Window height;
  private final Window width;
  private final Inside down;
  private final Inside across;
  private final int outputWidth;
  private final int pixels;

  /** Whether successive outputs read successive inputs, even from one line to the next. */
  private final boolean flat;

  Im2col(Conv conv, Tensor input) {
    this.input = input;
    channels = conv.channels();
    depth = (int) conv.k();
    height = conv.height();
    width = conv.width();
    down = new Inside(height);
    across = new Inside(width);
    outputWidth = width.outputs();
    pixels = height.outputs() * outputWidth;
    flat = height.stride() == 1 && width.stride() == 1 && outputWidth == width.input();
  }

  void read(int group, int k, int column, int count, float[] to, int at) {
    int taps = width.filter() * height.filter();
    int channel = (group * depth + k) / taps;
    int tapY = k % taps / width.filter();
    int tapX = k % width.filter();
    for (int done = 0, run; done < count; done += run) {
      int plane = (column + done) / pixels * channels + channel;
      int first = (column + done) % pixels;
      run = Math.min(count - done, pixels - first);
      readPlane(plane, tapY, tapX, first, first + run, to, at + done - first);
    }
  }

  /** Puts each output pixel p, from first to end, at {@code to[origin + p]}. */
  private void readPlane(
      int plane, int tapY, int tapX, int first, int end, float[] to, int origin) {
    int firstX = across.first[tapX];
    int endX = across.end[tapX];
    int from = Math.clamp((long) down.first[tapY] * outputWidth + firstX, first, end);
    int until = Math.clamp((down.end[tapY] - 1L) * outputWidth + endX, from, end);
    Arrays.fill(to, origin + first, origin + from, 0);
    Arrays.fill(to, origin + until, origin + end, 0);
    int planeStart = plane * height.input() * width.input();
    int firstY = from / outputWidth;
    if (flat && firstX < endX) {
      int shift = height.position(0, tapY) * outputWidth + width.position(0, tapX);
      if (from < until) input.widen(planeStart + shift + from, 1, until - from, to, origin + from);
    } else {
      for (int y = firstY, line = y * outputWidth; line < until; y++, line += outputWidth) {
        int x = Math.max(firstX, from - line);
        int count = Math.min(endX, until - line) - x;
        int start = planeStart + height.position(y, tapY) * width.input() + width.position(x, tapX);
        if (count > 0) input.widen(start, width.stride(), count, to, origin + line + x);
      }
    }
    // Between one line's inputs and the next's lies padding.
    for (int x = endX - outputWidth; x < firstX; x++) {
      for (long p = (long) firstY * outputWidth + x; p < until; p += outputWidth) {
        if (p >= from) to[origin + (int) p] = 0;
      }
    }
  }
}
