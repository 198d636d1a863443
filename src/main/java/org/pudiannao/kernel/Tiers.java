package org.pudiannao.kernel;

import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.lift.Closure;
import org.pudiannao.lift.Keeper;
import org.pudiannao.lift.Lifted;
import org.pudiannao.lift.Lifter;
import org.pudiannao.lift.Link;
import org.pudiannao.lift.Specialisation;

/** Decides, call by call, whether vector code or the Java method serves one function object. */
final class Tiers implements Keeper {
  /** Checking this many table entries for changes takes about as long as one scalar element. */
  private static final int ENTRIES_AN_ELEMENT = 32;

  /** The function, or a {@link Link} to it. */
  private final Object source;

  private volatile @Nullable Object linked;
  private final int arity;
  private volatile @Nullable Binding binding;
  private volatile @Nullable Job search;
  private volatile @Nullable Lifted withConstants;

  // The trained loops, if nothing that the function reads can change.
  private volatile @Nullable VectorLoop arrays;
  private volatile @Nullable VectorLoop natives;

  private volatile ScalarLoop scalars = new ScalarLoopTemplate();

  Tiers(Object source, int arity) {
    this.source = source;
    this.arity = arity;
  }

  @Override
  public Object function() {
    Object known = linked;
    return known != null ? known : link();
  }

  private synchronized Object link() {
    Object known = linked;
    if (known == null) {
      known = source instanceof Link link ? link.make(null) : source;
      linked = known;
    }
    return known;
  }

  /** The function's variant and parameters as they are now, lifted here if need be. */
  Binding bind() {
    Binding known = binding;
    if (known != null && known.canChange()) known = Binding.of(known.variant(), known.closure());
    if (known == null) known = Family.of(function()).findOrLift(function(), arity);
    binding = known;
    return known;
  }

  /** The function's graph, with the present values in place of parameters. */
  Lifted lifted() {
    Binding now = bind();
    if (now.parameters().length == 0) return now.variant().lifted();
    Lifted known = withConstants;
    if (known == null || known.reads().parameters(Closure.open(function()), null) == null) {
      known = Lifter.lift(function(), arity, Specialisation.VALUES);
      withConstants = known;
    }
    return known;
  }

  /** Binds here, since another thread could not read a class that the caller is initialising. */
  boolean warmUp() {
    Job pending = search;
    Variant variant = bind().variant();
    boolean offHeap = variant.natives().demand() > 0 || (pending instanceof Search s && s.offHeap);
    return variant.arrays().complete() && (!offHeap || variant.natives().complete());
  }

  ScalarLoop scalars() {
    return scalars;
  }

  /** Whether the function is known to read the array, or to have changed. */
  boolean mayRead(Object array) {
    Binding known = binding;
    return known != null && known.parametersNow(array) == null;
  }

  /**
   * The vector loop for a call that writes {@code count} elements to {@code out}, or null if the
   * Java method must serve.
   *
   * @param wanted how many elements to count toward making the loop, if there is none
   */
  @Nullable VectorLoop loopFor(boolean offHeap, long count, long wanted, Object out) {
    VectorLoop loop = offHeap ? natives : arrays;
    return loop != null ? loop : look(offHeap, count, wanted, out);
  }

  private @Nullable VectorLoop look(boolean offHeap, long count, long wanted, Object out) {
    Binding known = binding;
    if (known == null) known = find(offHeap, wanted);
    if (known == null) return null;
    Tier tier = known.variant().tier(offHeap);
    boolean settled = tier.isFinished();
    VectorLoop loop = tier.loop();
    ScalarLoop own = known.variant().arrays().scalars();
    if (!own.equals(scalars)) scalars = own;
    if (loop == null) {
      tier.want(wanted);
      return null;
    }
    if (!known.canChange()) {
      loop = loop.with(known.parameters());
      if (settled && offHeap) natives = loop;
      if (settled && !offHeap) arrays = loop;
      return loop;
    }
    if (count < known.variant().lifted().reads().cost() / ENTRIES_AN_ELEMENT) return null;
    int[] parameters = known.parametersNow(out);
    if (parameters != null) return loop.with(parameters);
    if (known.parametersNow(null) == null) {
      search = null;
      binding = null;
      find(offHeap, wanted);
    }
    return null;
  }

  /** Looks once among the variants that exist, and then leaves lifting to the warm-up thread. */
  private @Nullable Binding find(boolean offHeap, long wanted) {
    Job job = search;
    if (job == null) {
      Family family = Family.of(function());
      Binding found = family.find(function(), arity);
      if (found != null) {
        binding = found;
        return found;
      }
      job = new Search(family.threshold(), offHeap);
      search = job;
    }
    job.want(wanted);
    return null;
  }

  private final class Search extends Job {
    private final boolean offHeap;

    Search(long threshold, boolean offHeap) {
      super(threshold);
      this.offHeap = offHeap;
    }

    @Override
    boolean work() {
      bind().variant().tier(offHeap).want(demand());
      return true;
    }
  }
}
