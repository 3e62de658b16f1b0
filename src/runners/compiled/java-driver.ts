// The program that runs case after case in one JVM. It keeps to Java 8, as foobar's code must.
import { REPORT_MARK } from './executable.ts';
import { MOST_KEPT } from './run-command.ts';

export const SOLUTION_FILE = 'Submitted.java';
export const REFERENCE_PACKAGE = 'mazebreak.reference';

/** The driver's one line for each case. */
export interface DriverReply {
  readonly ending: 'ready' | 'missing' | 'returned' | 'exited' | 'threw';
  /** What was returned, the exit status, or what was thrown. */
  readonly text: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
  /** 0 if no line of the solution is in the trace. */
  readonly line: number;
  readonly isExhausted: boolean;
  readonly wasCalled: boolean;
  /** A thread of the solution still runs, so the JVM cannot take another case. */
  readonly isSpent: boolean;
}

/**
 * Its arguments are the folder of classes, the number of the function's arguments, and the names
 * that the function may have. A request is a line of "own" or "reference" and the input in base 64.
 */
export const DRIVER_SOURCE = String.raw`package mazebreak;
import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

public class Driver {
  static final Map<String, byte[]> classFiles = new TreeMap<>();
  static final PrintStream replies = System.out;
  static Path folder;
  static List<String> names;
  static Class<?>[] parameters;
  static boolean isWhole;
  static volatile Run current;

  public static void main(String[] words) throws Exception {
    folder = Paths.get(words[0]);
    isWhole = words.length == 2;
    names = isWhole ? Arrays.asList("main") : Arrays.asList(words).subList(2, words.length);
    parameters = isWhole ? new Class<?>[] {String[].class}
        : Arrays.copyOf(new Class<?>[] {int[][].class, int.class}, Integer.parseInt(words[1]));
    readClasses(folder.toFile(), "");
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    new Run(new byte[0]).reply("ready", "", null);
    for (String request; (request = requests.readLine()) != null; ) {
      int space = request.indexOf(' ');
      // One case must not pay for another's garbage.
      if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > 48 << 20) System.gc();
      current = new Run(Base64.getDecoder().decode(request.substring(space + 1)));
      current.perform(request.startsWith("reference"));
    }
    Runtime.getRuntime().halt(0);
  }

  static void readClasses(File directory, String prefix) throws IOException {
    for (File file : directory.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) readClasses(file, name + ".");
      else if (name.endsWith(".class") && !name.startsWith("mazebreak.Driver"))
        classFiles.put(name.substring(0, name.length() - 6), Files.readAllBytes(file.toPath()));
    }
  }

  /** Defines the solution's classes anew, so that their static fields start afresh. */
  static class FreshLoader extends ClassLoader {
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classFiles.get(name);
      if (bytes == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** Loads every class before the clock starts, and picks the method that the judge would call. */
  static Method entryOf(boolean isReference) throws ClassNotFoundException {
    ClassLoader loader = new FreshLoader();
    Method best = null;
    for (String name : classFiles.keySet()) {
      if (name.startsWith("${REFERENCE_PACKAGE}.") != isReference) continue;
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        boolean fits = names.contains(method.getName())
            && Arrays.equals(method.getParameterTypes(), parameters)
            && !Modifier.isAbstract(method.getModifiers())
            && (!isWhole || Modifier.isStatic(method.getModifiers()));
        if (fits && (best == null || rank(method) < rank(best))) best = method;
      }
    }
    return best;
  }

  static int rank(Method method) {
    boolean isUsual = method.getDeclaringClass().getSimpleName().matches(isWhole ? "Main" : "Solution|Answer");
    return (isUsual ? 0 : names.size()) + names.indexOf(method.getName());
  }

  static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> maker = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    maker.setAccessible(true);
    return isInner ? maker.newInstance(instanceOf(type.getEnclosingClass())) : maker.newInstance();
  }

  static class Tail extends ByteArrayOutputStream {
    public void write(int value) { write(new byte[] {(byte) value}, 0, 1); }
    public synchronized void write(byte[] bytes, int from, int length) {
      super.write(bytes, from, length);
      if (count > 2 * ${MOST_KEPT}) System.arraycopy(buf, count - ${MOST_KEPT}, buf, 0, count = ${MOST_KEPT});
    }
    synchronized String text() { return new String(buf, 0, count, StandardCharsets.UTF_8); }
  }

  /** One case, and the threads that it starts. */
  static class Run extends ThreadGroup {
    final byte[] input;
    final Tail out = new Tail(), err = new Tail();
    final List<Closeable> files = new ArrayList<>();
    final Queue<Thread> hooks = new java.util.concurrent.ConcurrentLinkedQueue<>();
    Path outFile;
    long began = System.nanoTime();
    double ms;
    boolean wasCalled;
    volatile Throwable thrownAside, thrown;
    volatile String ending, text, stdout = "", stderr = "";

    Run(byte[] input) { super("case"); this.input = input; }

    public void uncaughtException(Thread thread, Throwable error) { thrownAside = error; }

    /** The first ending counts: nothing that is printed after System.exit is seen. */
    synchronized void end(String how, String what, Throwable error) {
      if (ending != null) return;
      ms = (System.nanoTime() - began) / 1e6;
      stdout = out.text();
      stderr = err.text();
      try {
        if (outFile != null) stdout += new String(Files.readAllBytes(outFile), StandardCharsets.UTF_8);
      } catch (IOException unread) {
        throw new UncheckedIOException(unread);
      }
      thrown = error;
      text = what;
      ending = how;
    }

    void perform(boolean isReference) throws Exception {
      Method entry = entryOf(isReference);
      if (entry == null) { reply("missing", "", null); return; }
      entry.setAccessible(true);
      List<Object[]> calls = isWhole ? Collections.singletonList(new Object[] {new String[0]}) : calls();
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(isWhole ? input : new byte[0])));
      System.setOut(new PrintStream(out, true, "UTF-8"));
      System.setErr(new PrintStream(err, true, "UTF-8"));
      new Thread(this, () -> call(entry, calls), "main").start();
      // As a JVM does, wait for every thread that is not a daemon.
      for (Thread thread; ending == null && (thread = liveThread(false)) != null; ) thread.join(20);
      if (ending == null) runHooks();
      // Another thread's exception does not change the exit status, but explains a missing answer.
      if (thrownAside != null && out.size() == 0 && outFile == null) end("threw", "", thrownAside);
      end("exited", "0", null);
      for (int tries = 0; tries < 10; tries++) {
        Thread thread = liveThread(true);
        if (thread != null) thread.join(10);
      }
      for (Closeable file : files) file.close();
      reply(ending, text, thrown);
    }

    void runHooks() {
      for (Thread hook; (hook = hooks.poll()) != null; ) hook.run();
    }

    Thread liveThread(boolean mayBeDaemon) {
      Thread[] threads = new Thread[activeCount() + 8];
      for (int i = enumerate(threads); i-- > 0; ) if (mayBeDaemon || !threads[i].isDaemon()) return threads[i];
      return null;
    }

    List<Object[]> calls() {
      StringTokenizer numbers = new StringTokenizer(new String(input));
      java.util.function.IntSupplier next = () -> Integer.parseInt(numbers.nextToken());
      List<Object[]> calls = new ArrayList<>();
      while (numbers.hasMoreTokens()) {
        int[][] grid = new int[next.getAsInt()][next.getAsInt()];
        calls.add(Arrays.copyOf(new Object[] {grid, next.getAsInt()}, parameters.length));
        for (int[] row : grid) for (int x = 0; x < row.length; x++) row[x] = next.getAsInt();
      }
      return calls;
    }

    void call(Method entry, List<Object[]> calls) {
      try {
        Class<?> type = entry.getDeclaringClass();
        Object value = null;
        began = System.nanoTime();
        Class.forName(type.getName(), true, type.getClassLoader());
        for (Object[] arguments : calls) {
          if (wasCalled) began = System.nanoTime();
          Object owner = Modifier.isStatic(entry.getModifiers()) ? null : instanceOf(type);
          wasCalled = true;
          value = entry.invoke(owner, arguments);
        }
        if (!isWhole) end("returned", String.valueOf(value), null);
      } catch (NoSuchMethodException | InstantiationException unmade) {
        end("missing", "", null);
      } catch (Throwable error) {
        while (error.getCause() != null
            && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError))
          error = error.getCause();
        end("threw", "", error);
      }
    }

    void reply(String how, String what, Throwable error) {
      int line = 0;
      if (error != null)
        for (StackTraceElement frame : error.getStackTrace())
          if (line == 0 && "${SOLUTION_FILE}".equals(frame.getFileName())) line = frame.getLineNumber();
      boolean isExhausted = false;
      for (Throwable cause = error; cause != null; cause = cause.getCause())
        isExhausted |= cause instanceof VirtualMachineError;
      replies.println("\n${REPORT_MARK}{\"ending\":" + json(how)
          + ",\"text\":" + json(error == null ? what : error.toString())
          + ",\"stdout\":" + json(stdout) + ",\"stderr\":" + json(stderr)
          + ",\"ms\":" + ms + ",\"line\":" + line + ",\"isExhausted\":" + isExhausted
          + ",\"wasCalled\":" + wasCalled + ",\"isSpent\":" + (liveThread(true) != null) + "}");
      replies.flush();
    }
  }

  static String json(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') quoted.append(letter);
      else quoted.append('\\').append('u').append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    return quoted.append('"').toString();
  }

  // What follows stands in for the process, in the solution's rewritten source.

  public static void addHook(Thread hook) { current.hooks.add(hook); }

  public static void exit(int status) {
    current.runHooks();
    current.end("exited", String.valueOf(status), null);
    throw new Error("The program has ended.");
  }

  public static String inPath() {
    return written("stdin", current.input).toString();
  }

  public static String outPath() {
    if (current.outFile == null) current.outFile = written("stdout", new byte[0]);
    return current.outFile.toString();
  }

  public static FileDescriptor inDescriptor() { return descriptor(inPath()); }

  public static FileDescriptor outDescriptor() { return descriptor(outPath()); }

  static Path written(String name, byte[] bytes) {
    try {
      return Files.write(folder.resolve(name), bytes);
    } catch (IOException error) {
      throw new InternalError(error);
    }
  }

  static FileDescriptor descriptor(String path) {
    try {
      RandomAccessFile file = new RandomAccessFile(path, "rw");
      current.files.add(file);
      return file.getFD();
    } catch (IOException error) {
      throw new InternalError(error);
    }
  }
}`;
