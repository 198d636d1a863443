package org.pudiannao.jit;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The class file of a {@link Body}. Loaded, it is hidden, and unloads when no longer used. */
final class BodyClass {
  private static final MethodTypeDesc RUN =
      MethodTypeDesc.ofDescriptor("(" + "Ljava/lang/Object;I".repeat(3) + "I[I[I[I)J");

  private final List<Object> data = new ArrayList<>();
  private final byte[] bytes;

  /** {@code run} writes the method's code, and adds the objects that it refers to by index. */
  BodyClass(BiConsumer<CodeBuilder, List<Object>> run) {
    bytes =
        ClassFile.of()
            .build(
                ClassDesc.of(BodyClass.class.getPackageName(), "Emitted"),
                type ->
                    type.withFlags(ClassFile.ACC_FINAL)
                        .withSuperclass(VectorCalls.describe(Body.class))
                        .withMethodBody(
                            "run", RUN, ClassFile.ACC_PUBLIC, code -> run.accept(code, data))
                        .withMethodBody(
                            ConstantDescs.INIT_NAME,
                            ConstantDescs.MTD_void,
                            ClassFile.ACC_PUBLIC,
                            BodyClass::construct));
  }

  private static void construct(CodeBuilder code) {
    code.aload(0)
        .invokespecial(
            VectorCalls.describe(Body.class), ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
        .return_();
  }

  /** The bytes of code in the method. */
  int codeLength() {
    return ClassFile.of()
        .parse(bytes)
        .methods()
        .getFirst()
        .findAttribute(Attributes.code())
        .orElseThrow()
        .codeLength();
  }

  Body load() {
    try {
      Class<?> emitted =
          MethodHandles.lookup().defineHiddenClassWithClassData(bytes, data, true).lookupClass();
      return (Body) emitted.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the emitted class", e);
    }
  }
}
