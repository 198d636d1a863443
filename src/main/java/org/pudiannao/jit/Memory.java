package org.pudiannao.jit;

import static org.pudiannao.graph.Type.FLOAT;

import java.lang.classfile.CodeBuilder;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * What an emitted loop reads and writes, and the code that does so. An operand is a local variable
 * followed by its offset in elements; {@code done} is the one that counts elements finished.
 */
enum Memory {
  ARRAYS,

  /** Native and mapped segments. A heap segment would slow every segment access in the JVM. */
  NATIVE;

  /** The JVM would drop loops compiled before it had met the class of mapped segments. */
  static void initialiseMapped() {
    try {
      Class<?>[] kinds = MemorySegment.NULL.getClass().getPermittedSubclasses();
      for (Class<?> mapped : kinds == null ? new Class<?>[0] : kinds) {
        Class.forName(mapped.getName(), true, mapped.getClassLoader());
      }
    } catch (ClassNotFoundException e) {
      throw new LinkageError("the JDK's segments have changed", e);
    }
  }

  /**
   * Gives the operand its type. Knowing a segment's class, the JVM need not consult a profile that
   * other code has spoilt with heap segments.
   */
  void declare(VectorCalls vectors, int operand) {
    CodeBuilder code = vectors.code();
    code.aload(operand);
    if (this == NATIVE) vectors.cast(MemorySegment.NULL.getClass(), MemorySegment.class);
    else code.checkcast(VectorCalls.describe(float[].class));
    code.astore(operand);
  }

  /** Pushes the operand's current vector, or the one {@code shift} elements further on. */
  void load(VectorCalls vectors, int operand, int done, int shift) {
    vectors.species(FLOAT);
    address(vectors, operand, done, shift);
    if (this == ARRAYS) {
      vectors.fromArray(FLOAT);
    } else {
      Class<?>[] types = {VectorSpecies.class, MemorySegment.class, long.class, ByteOrder.class};
      vectors.call(FloatVector.class, "fromMemorySegment", types);
    }
  }

  /** Takes a vector. */
  void store(VectorCalls vectors, int operand, int done, int shift) {
    if (this == ARRAYS) {
      vectors.intoArray(FLOAT, () -> address(vectors, operand, done, shift));
    } else {
      vectors.showClass(FLOAT);
      address(vectors, operand, done, shift);
      Class<?>[] types = {MemorySegment.class, long.class, ByteOrder.class};
      vectors.call(FloatVector.class, "intoMemorySegment", types);
    }
  }

  private void address(VectorCalls vectors, int operand, int done, int shift) {
    CodeBuilder code = vectors.code();
    code.aload(operand).iload(operand + 1);
    // The mask hides the sum's parts, and the JVM then works out the address before the loop.
    if (shift != 0) code.loadConstant(shift).iadd().loadConstant(Integer.MAX_VALUE).iand();
    if (this == ARRAYS) {
      code.iload(done).iadd();
    } else {
      // In this form the JVM moves the bounds checks out of the loop.
      code.i2l().iconst_2().lshl().iload(done).i2l().iconst_2().lshl().ladd();
      vectors.constant(ByteOrder.nativeOrder());
    }
  }
}
