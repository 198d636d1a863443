import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import org.pudiannao.vecmath.VecMath;

/** Works on a file of half-precision numbers in place, on all processors. */
void main() throws IOException {
  long count = 1_000_000;
  Path path = Files.createTempFile("halves", ".bin");
  // Other threads can help only with a shared arena's segments.
  try (Arena arena = Arena.ofShared();
      FileChannel file = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE)) {
    MemorySegment halves = file.map(FileChannel.MapMode.READ_WRITE, 0, count * Short.BYTES, arena);
    VecMath.SIGMOID.parallel(ForkJoinPool.commonPool()).applyF16(halves, halves);
    IO.println(Float.float16ToFloat(halves.getAtIndex(ValueLayout.JAVA_SHORT, count - 1)));
  }
}
