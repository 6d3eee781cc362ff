package queenslab.coursework.java;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** Loads someone's classes. They come before ours, as a copy of a listing has the same name. */
final class ClassFiles extends ClassLoader {
  private final Map<String, byte[]> code;

  ClassFiles(Map<String, byte[]> code) {
    super(ClassFiles.class.getClassLoader());
    this.code = code;
  }

  /** The classes in a folder that has a file for each, under its full name. */
  static Map<String, byte[]> read(String folder) throws IOException {
    Map<String, byte[]> code = new TreeMap<>();
    for (File file : requireNonNull(new File(folder).listFiles())) {
      code.put(file.getName(), Files.readAllBytes(file.toPath()));
    }
    return code;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return code.containsKey(name) ? own(name) : super.loadClass(name, resolve);
  }

  synchronized Class<?> own(String name) {
    Class<?> loaded = findLoadedClass(name);
    byte[] bytes = code.getOrDefault(name, new byte[0]);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
