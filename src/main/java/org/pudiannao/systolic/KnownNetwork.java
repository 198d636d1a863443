package org.pudiannao.systolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Well-known networks at batch 1: their convolutions and matrix products, without the rest. */
public enum KnownNetwork {
  /** Krizhevsky et al. 2012, with its two groups, on 227×227 pixels. */
  ALEXNET,
  /** Simonyan and Zisserman 2015, configuration D. */
  VGG16,
  /** He et al. 2016. */
  RESNET18,
  /** He et al. 2016, with each stride in the first 1×1 layer of its block. */
  RESNET50,
  /** Howard et al. 2017: version 1, at full width. */
  MOBILENET,
  /** Devlin et al. 2019: the twelve encoders of BERT-base, on 512 tokens. */
  BERT;

  private static final int CLASSES = 1000;

  public Network network() {
    List<Layer> layers =
        switch (this) {
          case ALEXNET -> alexNet();
          case VGG16 -> vgg();
          case RESNET18 -> resNet(false, 2, 2, 2, 2);
          case RESNET50 -> resNet(true, 3, 4, 6, 3);
          case MOBILENET -> mobileNet();
          case BERT -> bert();
        };
    return new Network(toString(), layers);
  }

  private static List<Layer> alexNet() {
    return List.of(
        new Conv("conv1", 3, 96, Window.of(227, 11, 4, 0)),
        conv("conv2", 27, 5, 1, 96, 256).withGroups(2),
        conv("conv3", 13, 3, 1, 256, 384),
        conv("conv4", 13, 3, 1, 384, 384).withGroups(2),
        conv("conv5", 13, 3, 1, 384, 256).withGroups(2),
        new Gemm("fc6", 1, 4096, 6 * 6 * 256),
        new Gemm("fc7", 1, 4096, 4096),
        new Gemm("fc8", 1, CLASSES, 4096));
  }

  private static List<Layer> vgg() {
    List<Layer> layers = new ArrayList<>();
    int channels = 3;
    for (int stage = 0; stage < 5; stage++) {
      int filters = Math.min(64 << stage, 512);
      for (int i = 1; i <= (stage < 2 ? 2 : 3); i++) {
        layers.add(conv("conv" + (stage + 1) + "_" + i, 224 >> stage, 3, 1, channels, filters));
        channels = filters;
      }
    }
    layers.add(new Gemm("fc6", 1, 4096, 7L * 7 * channels));
    layers.add(new Gemm("fc7", 1, 4096, 4096));
    layers.add(new Gemm("fc8", 1, CLASSES, 4096));
    return layers;
  }

  private static List<Layer> resNet(boolean bottleneck, int... blocks) {
    List<Layer> layers = new ArrayList<>(List.of(conv("conv1", 224, 7, 2, 3, 64)));
    int channels = 64;
    for (int stage = 0; stage < blocks.length; stage++) {
      int side = 56 >> stage;
      int inner = 64 << stage;
      int outer = bottleneck ? 4 * inner : inner;
      for (int block = 1; block <= blocks[stage]; block++) {
        String name = "conv" + (stage + 2) + "_" + block;
        int stride = stage > 0 && block == 1 ? 2 : 1;
        layers.add(conv(name + "a", side * stride, bottleneck ? 1 : 3, stride, channels, inner));
        layers.add(conv(name + "b", side, 3, 1, inner, inner));
        if (bottleneck) layers.add(conv(name + "c", side, 1, 1, inner, outer));
        if (channels != outer) {
          layers.add(conv(name + "_shortcut", side * stride, 1, stride, channels, outer));
        }
        channels = outer;
      }
    }
    layers.add(new Gemm("fc", 1, CLASSES, channels));
    return layers;
  }

  private static List<Layer> mobileNet() {
    List<Layer> layers = new ArrayList<>(List.of(conv("conv1", 224, 3, 2, 3, 32)));
    int[] widths = {32, 64, 128, 128, 256, 256, 512, 512, 512, 512, 512, 512, 1024, 1024};
    int side = 112;
    for (int i = 1; i < widths.length; i++) {
      int channels = widths[i - 1];
      int stride = i > 1 && widths[i] > channels ? 2 : 1;
      layers.add(conv("depthwise" + i, side, 3, stride, channels, channels).withGroups(channels));
      side /= stride;
      layers.add(conv("pointwise" + i, side, 1, 1, channels, widths[i]));
    }
    layers.add(new Gemm("fc", 1, CLASSES, 1024));
    return layers;
  }

  private static List<Layer> bert() {
    int tokens = 512;
    long hidden = 768;
    int heads = 12;
    List<Layer> layers = new ArrayList<>();
    for (int i = 1; i <= 12; i++) {
      layers.add(new Gemm("qkv" + i, tokens, 3 * hidden, hidden));
      layers.add(new Gemm("scores" + i, tokens, tokens, hidden / heads, heads));
      layers.add(new Gemm("context" + i, tokens, hidden / heads, tokens, heads));
      layers.add(new Gemm("project" + i, tokens, hidden, hidden));
      layers.add(new Gemm("expand" + i, tokens, 4 * hidden, hidden));
      layers.add(new Gemm("reduce" + i, tokens, hidden, 4 * hidden));
    }
    return layers;
  }

  private static Conv conv(String name, int side, int filter, int stride, int in, int out) {
    return new Conv(name, in, out, Window.of(side, filter, stride, filter / 2));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
