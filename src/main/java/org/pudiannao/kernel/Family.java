package org.pudiannao.kernel;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pudiannao.lift.Closure;
import org.pudiannao.lift.Lifted;
import org.pudiannao.lift.Lifter;
import org.pudiannao.lift.Specialisation;

/**
 * The variants of one lambda: just one, unless its tables or its loops' counts differ. They hang on
 * the lambda's class, and so go with its loader, or sooner if they lie unused.
 */
final class Family {
  private static final int MOST_VARIANTS = 32;

  /** Each further variant waits for twice the elements, up to about what training would cost. */
  private static final int FIRST_DOUBLING = 15;

  private static final int LAST_DOUBLING = 26;

  private static final ClassValue<Family> FAMILIES =
      new ClassValue<>() {
        @Override
        protected Family computeValue(Class<?> type) {
          return new Family();
        }
      };

  /** The newest first. */
  private volatile List<SoftReference<Variant>> variants = List.of();

  private volatile Specialisation specialisation = Specialisation.NONE;
  private volatile long threshold = 1;

  private Family() {}

  static Family of(Object function) {
    return FAMILIES.get(function.getClass());
  }

  /** How many elements make the next variant worth having. */
  long threshold() {
    return threshold;
  }

  @Nullable Binding find(Object function, int arity) {
    List<SoftReference<Variant>> known = variants;
    if (known.isEmpty()) return null;
    Object closure = Closure.open(function);
    for (SoftReference<Variant> kept : known) {
      Variant variant = kept.get();
      if (variant == null || variant.lifted().graph().arity() != arity) continue;
      Binding binding = Binding.of(variant, closure);
      if (binding != null) return binding;
    }
    return null;
  }

  /** Lifts the function unless a variant computes it. No lock is held while its fields are read. */
  Binding findOrLift(Object function, int arity) {
    while (true) {
      List<SoftReference<Variant>> seen = variants;
      Binding binding = find(function, arity);
      if (binding != null) return binding;
      Lifted lifted = Lifter.lift(function, arity, specialisation);
      Variant variant = Variant.of(lifted, threshold);
      binding = new Binding(variant, Closure.open(function), lifted.reads().firstParameters());
      SpotCheck.check(function, binding);
      if (add(variant, seen)) return binding;
    }
  }

  /** Fails if another thread has added one meanwhile, since that may be the same. */
  @SuppressWarnings("ReferenceEquality")
  private synchronized boolean add(Variant variant, List<SoftReference<Variant>> seen) {
    if (variants != seen) return false;
    List<SoftReference<Variant>> next = new ArrayList<>(List.of(new SoftReference<>(variant)));
    for (SoftReference<Variant> kept : seen) {
      if (next.size() < MOST_VARIANTS && !kept.refersTo(null)) next.add(kept);
    }
    variants = next;
    specialisation = variant.lifted().specialisation();
    threshold = 1L << Math.min(FIRST_DOUBLING + next.size(), LAST_DOUBLING);
    return true;
  }
}
