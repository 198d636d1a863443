package org.pudiannao.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.lang.invoke.MethodHandles;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles one source file in memory, and serves its classes, their bytes and its text. */
final class SourceLoader extends ClassLoader {
  private static final int LARGEST_FILE = 16 << 20;

  /** Only code of this loader's own can hand out full access to its classes. */
  private static final String KEY = "PudiannaoKey";

  private static final String KEY_SOURCE =
      "public class "
          + KEY
          + " { public static final Object LOOKUP = java.lang.invoke.MethodHandles.lookup(); }";

  private final Map<String, ByteArrayOutputStream> classFiles = new HashMap<>();
  private final List<String> declared = new ArrayList<>();
  private final Path file;
  private final String text;

  SourceLoader(Path file) {
    super(SourceLoader.class.getClassLoader());
    this.file = file;
    if (!Files.isRegularFile(file)) throw new IllegalArgumentException(file + ": no such file");
    try {
      if (Files.size(file) > LARGEST_FILE) throw new IOException("it is over 16 MiB");
      this.text = new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
      if (text.indexOf(0) >= 0) throw new IOException("it is not UTF-8 text; save it as that");
      compile();
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  private void compile() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IllegalArgumentException("this Java has no compiler for " + file + "; use a JDK");
    }
    JavaFileObject source = source(file.toUri(), text);
    List<JavaFileObject> sources = List.of(source, source(URI.create(KEY + ".java"), KEY_SOURCE));
    String folder = file.toAbsolutePath().resolveSibling("").toString();
    List<String> options = List.of("-proc:none", "-sourcepath", folder);
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try (JavaFileManager files =
        inMemory(javac.getStandardFileManager(found, null, UTF_8), source)) {
      javac.getTask(Writer.nullWriter(), files, found, options, null, sources).call();
    }
    for (Diagnostic<? extends JavaFileObject> problem : found.getDiagnostics()) {
      if (problem.getKind() != Diagnostic.Kind.ERROR) continue;
      JavaFileObject where = problem.getSource();
      String name = where == null || where.equals(source) ? file.toString() : where.getName();
      throw new IllegalArgumentException(
          name + ":" + problem.getLineNumber() + ": " + problem.getMessage(Locale.ROOT));
    }
  }

  /** As with the source launcher, a public class need not be named after its file. */
  private static JavaFileObject source(URI name, String content) {
    return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return content;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private JavaFileManager inMemory(JavaFileManager standard, JavaFileObject source) {
    return new ForwardingJavaFileManager<>(standard) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject origin) {
        if (source.equals(origin)) declared.add(name);
        return new SimpleJavaFileObject(file.toUri(), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classFiles.computeIfAbsent(resource(name), _ -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }

  /** The classes that the file declares, nested ones included. */
  List<Class<?>> classes() throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : declared) classes.add(loadClass(name));
    return classes;
  }

  /** Full access to one of {@link #classes}. */
  MethodHandles.Lookup lookupIn(Class<?> type) throws ReflectiveOperationException {
    Object key = loadClass(KEY).getField("LOOKUP").get(null);
    return MethodHandles.privateLookupIn(type, (MethodHandles.Lookup) key);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ByteArrayOutputStream bytes = classFiles.get(resource(name));
    if (bytes == null) throw new ClassNotFoundException(name);
    return defineClass(name, bytes.toByteArray(), 0, bytes.size());
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ByteArrayOutputStream bytes = classFiles.get(name);
    if (bytes != null) return new ByteArrayInputStream(bytes.toByteArray());
    boolean isSource = ("/" + name).endsWith("/" + file.getFileName());
    return isSource
        ? new ByteArrayInputStream(text.getBytes(UTF_8))
        : super.getResourceAsStream(name);
  }

  private static String resource(String className) {
    return className.replace('.', '/') + ".class";
  }
}
