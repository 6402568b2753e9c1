// Clew's runner for Java: watch a program on its maze, test it, or mark a class. It needs a JDK, 17 or later.
//
//     java Clew.java --help
//
// Your program runs on this machine only. This file reports what happened to Clew, which does all the judging.
// No import has a wildcard, since a student's own Stack or Queue beside this file would then take the library's place.
// In order, it holds: the commands, compiling, probes, recording, child processes, and the server.

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

@SuppressWarnings("DefaultPackage") // In a package, the file would have to lie in a folder of that name.
public final class Clew {
    static final String SERVER = "http://localhost:8080";

    static final String USAGE = """
            Clew's runner, for JDK 17 and later. It runs a program on this machine, and the server judges what happened.

              java Clew.java watch [--maze FILE] [--no-open] [--json] PROGRAM [ARGUMENTS]
                  Records a Python or Java program, sends its source and the run to Clew, and opens them.
              java Clew.java test --solver ID [--prints visits|path] [--symbols '#.SG'] [--json] -- COMMAND...
                  Runs a program in any language on many mazes, and shrinks the first one on which it fails.
              java Clew.java mark --solver ID [--gradescope FILE] [--csv FILE] [--jobs N] FOLDER... -- COMMAND...
                  Tests the program in each folder, and writes the scores as CSV. It takes the options of test too.

            The maze goes to the program's standard input, or into a file where its arguments have {}.
            --server URL names another Clew. For test and mark, --seed N chooses other mazes, and --seconds N limits each run.
            The exit status is 0 for a pass, 1 for a failure, and 2 if it could not run.
            """;

    /** The terminal, kept from before a watched program takes the system's streams. */
    static final PrintStream OUT = System.out;

    static final PrintStream ERR = System.err;
    static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Clew() {}

    /** Marks what may be null, for the null checker. */
    @interface Nullable {}

    /** The command could not run, for a reason that fits one sentence. */
    static final class CannotRun extends RuntimeException {
        CannotRun(String reason) {
            super(reason);
        }
    }

    // ---------------------------------------------------------------- The commands

    public static void main(String[] arguments) {
        boolean json =
                Arrays.stream(arguments).takeWhile(word -> !word.equals("--")).anyMatch("--json"::equals);
        try {
            if (arguments.length == 0 || List.of("--help", "-h", "help").contains(arguments[0])) {
                help();
            }
            Words words = new Words(List.of(arguments));
            if (words.command.equals("watch")) {
                leave(Watch.run(words));
            }
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                Child.stopAll();
                refuse("Stopped before the end.", json);
            }));
            leave(words.command.equals("test") ? Testing.test(words) : Testing.mark(words));
        } catch (CannotRun e) {
            refuse(String.valueOf(e.getMessage()), json);
        } catch (IOException | InvalidPathException e) {
            refuse("Cannot use a file: " + e.getMessage() + ".", json);
        }
    }

    private static void help() {
        OUT.print(USAGE);
        leave(0);
    }

    private static void refuse(String sentence, boolean json) {
        ERR.println(sentence);
        if (json) {
            OUT.println(Json.write(Map.of("error", sentence)));
        }
        leave(2);
    }

    /** Halts, since a watched program's threads and shutdown hooks must not print after the last line. */
    private static void leave(int status) {
        OUT.flush();
        Runtime.getRuntime().halt(status);
    }

    /** The command line. */
    static final class Words {
        static final Set<String> SWITCHES = Set.of("--json", "--no-open");
        static final String TESTING = "--server --json --solver --prints --symbols --seed --seconds";
        static final Map<String, String> OPTIONS = Map.of(
                "watch",
                "--server --json --maze --no-open",
                "test",
                TESTING,
                "mark",
                TESTING + " --gradescope --csv --jobs");

        final String command;
        final Map<String, String> options = new LinkedHashMap<>();
        final List<String> folders = new ArrayList<>();
        final List<String> program;

        Words(List<String> all) {
            Deque<String> left = new ArrayDeque<>(all);
            command = left.remove();
            String known = OPTIONS.get(command);
            if (known == null) {
                throw new CannotRun("There is no command " + command + ". The commands are watch, test and mark.");
            }
            while (!left.isEmpty() && (left.element().startsWith("-") || command.equals("mark"))) {
                String word = left.remove();
                String[] parts = word.split("=", 2);
                if (word.equals("--")) {
                    break;
                } else if (word.equals("--help") || word.equals("-h")) {
                    help();
                } else if (!word.startsWith("-")) {
                    folders.add(word);
                } else if (!List.of(known.split(" ")).contains(parts[0])) {
                    throw new CannotRun(command + " has no option " + parts[0] + ". Try --help.");
                } else if (parts.length == 2 || SWITCHES.contains(word)) {
                    options.put(parts[0], parts.length == 2 ? parts[1] : "");
                } else if (left.isEmpty() || left.element().equals("--")) {
                    throw new CannotRun(word + " needs a value.");
                } else {
                    options.put(word, left.remove());
                }
            }
            program = List.copyOf(left);
        }

        long number(String option) {
            try {
                return Long.parseLong(get(option));
            } catch (NumberFormatException e) {
                throw new CannotRun(option + " needs a whole number.");
            }
        }

        boolean has(String option) {
            return options.containsKey(option);
        }

        String get(String option) {
            return options.getOrDefault(option, "");
        }

        Server server() {
            return new Server(options.getOrDefault("--server", SERVER).replaceAll("/+$", ""));
        }
    }

    /** Why a watched program's run ended. */
    record End(String reason, String message) {
        static End limit(String which) {
            return new End("limit", which);
        }
    }

    /** Runs a Java program in this JVM, and sends its recording. */
    static final class Watch {
        static final int SECONDS = 60;

        private Watch() {}

        static int run(Words words) throws IOException {
            if (words.program.isEmpty()) {
                throw new CannotRun("Name the program to watch, as in: watch Solver.java");
            }
            Path file = Path.of(words.program.get(0));
            if (!Files.isRegularFile(file)) {
                throw new CannotRun("There is no file " + file + ".");
            } else if (file.toString().endsWith(".py")) {
                return handOver(words);
            } else if (!file.toString().endsWith(".java")) {
                throw new CannotRun("watch takes a .java or .py file, and " + file + " is neither.");
            }
            Server server = words.server();
            Map<String, Object> body = new LinkedHashMap<>(Map.of("version", 1, "language", "java"));
            List<String> arguments = new ArrayList<>(words.program.subList(1, words.program.size()));
            InputStream input = System.in;
            if (words.has("--maze")) {
                Path maze = Path.of(words.get("--maze"));
                byte[] bytes = read(maze);
                body.put("maze", Base64.getEncoder().encodeToString(bytes));
                arguments.replaceAll(word -> word.replace("{}", maze.toString()));
                if (arguments.stream().noneMatch(word -> names(word, maze))) {
                    input = new ByteArrayInputStream(bytes);
                }
            }
            ERR.println("Clew runs " + file + " here, then sends its source and the run to " + server.address + ".");

            Program program = new Program(file);
            Recorder recorder = new Recorder(program);
            if (recorder.events.file(program.main) < 0) {
                throw new CannotRun("Cannot record " + file + ": Clew takes 10,000 lines and 500,000 characters.");
            }
            End end = await(program.entry(recorder, arguments.toArray(String[]::new)), recorder, new Input(input));

            List<Source> sent = recorder.events.close();
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            if (end.reason().equals("finished") && !end.message().isEmpty()) {
                ERR.println(end.message() + ".");
            }
            ERR.println("Sending " + sent.stream().map(Source::name).collect(Collectors.joining(", ")) + ".");
            body.put(
                    "files",
                    sent.stream()
                            .map(each -> Map.of("name", each.name(), "text", each.text))
                            .toList());
            body.put("events", new Json.Written("[" + recorder.events.text + "]"));
            body.put("end", Map.of("reason", end.reason(), "message", cut(end.message(), 1000)));
            report(words, server.ask("/api/v1/recordings", body, "link"));
            return 0;
        }

        private static boolean names(String word, Path maze) {
            File named = new File(word.substring(word.startsWith("-") ? word.indexOf('=') + 1 : 0));
            try {
                return word.contains(maze.toString()) || (named.exists() && Files.isSameFile(named.toPath(), maze));
            } catch (IOException e) {
                return false;
            }
        }

        /** Starts the program, and waits for the first of its end, a limit and Ctrl+C. */
        private static End await(Callable<?> entry, Recorder recorder, Input input) {
            CompletableFuture<End> end = recorder.events.end;
            ThreadGroup threads = new ThreadGroup("main");
            Thread main = new Thread(threads, () -> recorder.run(entry), "main", 16 << 20);
            System.setIn(input);
            System.setOut(Output.copying(OUT, recorder));
            System.setErr(Output.copying(ERR, recorder));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                end.complete(new End("interrupted", "Stopped with Ctrl+C"));
                stand();
            }));
            main.start();
            long running = 0;
            while (!end.isDone()) {
                long before = System.nanoTime();
                pause(10);
                running += input.awaited ? 0 : System.nanoTime() - before;
                if (running > TimeUnit.SECONDS.toNanos(SECONDS)) {
                    end.complete(End.limit(SECONDS + " seconds of running"));
                } else if (!main.isAlive() && !working(threads)) {
                    end.complete(recorder.finished(0));
                }
            }
            return end.join();
        }

        /** Whether a thread is left that would keep the program's own JVM alive. */
        private static boolean working(ThreadGroup group) {
            Thread[] threads = new Thread[group.activeCount() + 16];
            return Arrays.stream(threads, 0, group.enumerate(threads)).anyMatch(thread -> !thread.isDaemon());
        }

        private static void report(Words words, Map<String, Object> answer) {
            if (answer.get("verdict") instanceof Map<?, ?> verdict) {
                String place = " (" + verdict.get("file") + ", line " + verdict.get("line") + ")";
                OUT.println(verdict.get("reason") + (verdict.get("line") == null ? "" : place));
            }
            if (answer.get("notes") instanceof List<?> notes) {
                notes.forEach(OUT::println);
            }
            OUT.println("Watch it: " + answer.get("link"));
            OUT.println("Delete it: " + answer.get("authorLink"));
            if (words.has("--json")) {
                OUT.println(Json.write(answer));
            }
            if (!words.has("--no-open")) {
                open(String.valueOf(answer.get("authorLink")));
            }
        }

        private static void open(String link) {
            List<String> opener = WINDOWS
                    ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                    : List.of(System.getProperty("os.name", "").startsWith("Mac") ? "open" : "xdg-open", link);
            try {
                // An opener runs whatever it is given, so the server's word is taken only for a web address.
                if (link.matches("https?://\\S+")) {
                    new ProcessBuilder(opener)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start();
                }
            } catch (IOException e) {
                // Without a desktop, the printed link serves.
            }
        }

        /** A Python program is watched by the Python runner, from the same server. */
        private static int handOver(Words words) throws IOException {
            String python = Stream.of("python3", "python", "py")
                    .sorted(Comparator.comparing(name -> WINDOWS && name.equals("python3")))
                    .filter(name -> Child.find(name, Path.of("")).isPresent())
                    .findFirst()
                    .orElseThrow(
                            () -> new CannotRun(
                                    "Watching a Python program needs Python, 3.9 or later, and there is no python3 on the PATH."));
            Server server = words.server();
            byte[] runner = server.send("/clew.py", null);
            Path folder = Files.createTempDirectory("clew");
            Path file = Files.write(folder.resolve("clew.py"), runner);
            try {
                List<String> command = new ArrayList<>(List.of(python, file.toString(), "watch"));
                words.options.put("--server", server.address);
                words.options.forEach((name, value) -> command.add(value.isEmpty() ? name : name + "=" + value));
                command.addAll(words.program);
                Process process = new ProcessBuilder(command).inheritIO().start();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    // Ctrl+C reaches the other runner too, which then has a run to send.
                    process.onExit()
                            .completeOnTimeout(process, 10, TimeUnit.SECONDS)
                            .join()
                            .destroy();
                    stand();
                }));
                return process.onExit().join().exitValue();
            } finally {
                Files.delete(file);
                Files.delete(folder);
            }
        }
    }

    /** A watched program's input. Waiting for it is not running. */
    static final class Input extends FilterInputStream {
        volatile boolean awaited;

        Input(InputStream input) {
            super(input);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int from, int count) throws IOException {
            awaited = true;
            try {
                return super.read(bytes, from, count);
            } finally {
                awaited = false;
            }
        }
    }

    /** A watched program's output, which goes both to the terminal and into the recording. */
    static final class Output extends OutputStream {
        static final Charset CHARSET = Charset.defaultCharset().equals(StandardCharsets.US_ASCII)
                ? StandardCharsets.UTF_8
                : Charset.defaultCharset();

        private final PrintStream terminal;
        private final Recorder recorder;
        private final CharsetDecoder decoder = CHARSET.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        private ByteBuffer unfinished = ByteBuffer.allocate(0);

        private Output(PrintStream terminal, Recorder recorder) {
            this.terminal = terminal;
            this.recorder = recorder;
        }

        static PrintStream copying(PrintStream terminal, Recorder recorder) {
            return new PrintStream(new Output(terminal, recorder), true, CHARSET);
        }

        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            if (recorder.isLooking()) {
                return;
            }
            unfinished = ByteBuffer.allocate(unfinished.remaining() + count)
                    .put(unfinished)
                    .put(bytes, from, count)
                    .flip();
            CharBuffer text = CharBuffer.allocate(unfinished.remaining());
            decoder.decode(unfinished, text, false);
            recorder.events.print(terminal, recorder.withoutProbes(text.flip().toString()));
        }
    }

    /** The commands test and mark: the server names each maze, and this runs the program on it. */
    static final class Testing {
        private Testing() {}

        static int test(Words words) throws IOException {
            Map<String, Object> result;
            try (Progress progress = new Progress()) {
                result = result(words, request(words, false), Path.of(""), progress::show);
            }
            OUT.println(String.valueOf(result.get("report")).stripTrailing());
            if (words.has("--json")) {
                OUT.println(Json.write(result));
            }
            return passed(result) ? 0 : 1;
        }

        static int mark(Words words) throws IOException {
            Map<String, Object> request = request(words, true);
            long jobs = words.has("--jobs")
                    ? words.number("--jobs")
                    : Runtime.getRuntime().availableProcessors();
            if (jobs < 1) {
                throw new CannotRun("--jobs needs a whole number, 1 or more.");
            }
            List<String> folders = new ArrayList<>();
            for (String word : words.folders) {
                if (new File(word).isFile()) {
                    ERR.println("Skipped " + word + ": it is a file, and not a folder.");
                } else {
                    folders.add(word.replaceAll("(?<=.)[/\\\\]+$", ""));
                }
            }
            if (folders.isEmpty()) {
                throw new CannotRun("Name the folders to mark, before --.");
            }
            for (String option : List.of("--csv", "--gradescope")) {
                if (words.has(option)) {
                    new FileOutputStream(words.get(option), true).close(); // Fails now, not after an hour of marking.
                }
            }
            Server server = words.server();
            ERR.println("Each submission runs with your own rights: it can read and change whatever you can.");
            server.post("/api/v1/tests", request); // A wrong word or an absent server would fail every folder alike.
            List<Map<String, Object>> rows = rows(words, request, folders, (int) Math.min(jobs, folders.size()));
            long passed = rows.stream().filter(row -> passed(row.get("result"))).count();
            ERR.println(passed + " of " + rows.size() + " passed.");

            Map<String, Object> body = Map.of("submissions", rows);
            byte[] table = server.post("/api/v1/marks", body);
            if (words.has("--csv")) {
                Files.write(Path.of(words.get("--csv")), table);
            } else {
                OUT.writeBytes(table);
            }
            if (words.has("--gradescope")) {
                Files.write(Path.of(words.get("--gradescope")), server.post("/api/v1/marks?format=gradescope", body));
            }
            if (words.has("--json")) {
                OUT.println(Json.write(Map.of("passed", passed == rows.size(), "submissions", rows)));
            }
            return passed == rows.size() ? 0 : 1;
        }

        private static List<Map<String, Object>> rows(
                Words words, Map<String, Object> request, List<String> folders, int jobs) {
            int shared = sharedParent(folders).length();
            ExecutorService pool = Executors.newFixedThreadPool(jobs);
            List<CompletableFuture<Map<String, Object>>> rows = folders.stream()
                    .map(folder -> CompletableFuture.supplyAsync(
                            () -> row(words, request, folder, folder.substring(shared)), pool))
                    .toList();
            try (Progress progress = new Progress()) {
                for (int i = 0; i < rows.size(); i++) {
                    Object name = rows.get(i).join().get("name");
                    progress.show("Marked " + (i + 1) + " of " + rows.size() + ": " + name);
                }
                return rows.stream().map(CompletableFuture::join).toList();
            }
        }

        /** What all begin with, up to a slash, which is no part of a student's name. */
        private static String sharedParent(List<String> folders) {
            String parent = folders.get(0).replace(File.separatorChar, '/');
            for (String folder : folders) {
                String path = folder.replace(File.separatorChar, '/');
                while (!parent.isEmpty() && (!path.startsWith(parent) || path.equals(parent))) {
                    parent = parent.substring(0, parent.lastIndexOf('/', parent.length() - 2) + 1);
                }
            }
            return parent;
        }

        private static Map<String, Object> row(Words words, Map<String, Object> request, String folder, String name) {
            try {
                Path path = Path.of(folder);
                if (!Files.isDirectory(path)) {
                    throw new CannotRun("There is no folder " + folder + ".");
                }
                return Map.of("name", name, "result", result(words, request, path, progress -> {}));
            } catch (CannotRun | IOException | InvalidPathException e) {
                return Map.of("name", name, "error", String.valueOf(e.getMessage()));
            }
        }

        private static Map<String, Object> result(
                Words words, Map<String, Object> request, Path folder, Consumer<String> progress) throws IOException {
            Server server = words.server();
            Map<String, Object> body = new LinkedHashMap<>(request);
            while (true) {
                Map<String, Object> answer = server.ask("/api/v1/tests", body, "result", "state");
                if (answer.get("result") instanceof Map<?, ?> result) {
                    return Json.fields(result);
                } else if (answer.get("maze") instanceof String maze
                        && answer.get("state") instanceof String state
                        && answer.get("seconds") instanceof Number seconds
                        && answer.get("bytes") instanceof Number bytes) {
                    progress.accept(String.valueOf(answer.get("progress")));
                    body.put("state", state);
                    body.put("run", Child.run(words.program, folder, maze, seconds.doubleValue(), bytes.intValue()));
                } else {
                    throw server.stranger();
                }
            }
        }

        private static Map<String, Object> request(Words words, boolean all) {
            if (words.program.isEmpty()) {
                throw new CannotRun("Put the command that runs the program after --, as in: -- java Solver");
            } else if (!words.has("--solver")) {
                throw new CannotRun("Name the search with --solver, as in: --solver bfs");
            }
            Map<String, Object> body = new LinkedHashMap<>(Map.of("all", all));
            for (String field : List.of("solver", "prints", "symbols")) {
                if (words.has("--" + field)) {
                    body.put(field, words.get("--" + field));
                }
            }
            if (words.has("--seed")) {
                body.put("seed", words.number("--seed"));
            }
            if (words.has("--seconds")) {
                if (!words.get("--seconds").matches("\\d{1,9}|\\d{0,9}\\.\\d+")) {
                    throw new CannotRun("--seconds needs a number.");
                }
                body.put("seconds", new java.math.BigDecimal(words.get("--seconds")));
            }
            return body;
        }

        private static boolean passed(@Nullable Object result) {
            return result instanceof Map<?, ?> fields && fields.get("passed") instanceof Boolean passed && passed;
        }
    }

    /** One rewritten line on a terminal, and plain lines in a log. */
    static final class Progress implements AutoCloseable {
        private final boolean terminal = isTerminal();
        private int width;

        @SuppressWarnings("SystemConsoleNull") // It is null on most JDKs, and the others have isTerminal.
        private static boolean isTerminal() {
            Console console = System.console();
            try {
                return console != null
                        && (boolean) Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException e) {
                return true; // Before JDK 22, only a terminal has a console.
            }
        }

        synchronized void show(String progress) {
            if (terminal) {
                String line = cut(progress, 78);
                ERR.print("\r" + line + " ".repeat(Math.max(0, width - line.length())));
                width = line.length();
            } else {
                ERR.println(progress);
            }
        }

        @Override
        public synchronized void close() {
            if (width > 0) {
                ERR.print("\r" + " ".repeat(width) + "\r");
            }
        }
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new CannotRun(Files.exists(file) ? "Cannot read " + file + "." : "There is no file " + file + ".");
        }
    }

    static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - 1) + "\u2026";
    }

    static void pause(long milliseconds) {
        java.util.concurrent.locks.LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(milliseconds));
    }

    /** Holds this thread until the main one halts the JVM. */
    static void stand() {
        new Semaphore(0).acquireUninterruptibly();
    }

    // ---------------------------------------------------------------- Compiling

    /** A source file, whose text is the user's until probes are put into it. Nothing is written to disk. */
    static final class Source extends SimpleJavaFileObject {
        final Path path;
        final String binaryName;
        final Supplier<String> original;
        String text = "";
        String probed = "";
        String name;

        Source(Path path, String binaryName, Supplier<String> original) {
            super(path.toAbsolutePath().toUri(), Kind.SOURCE);
            this.path = path;
            this.binaryName = binaryName;
            this.original = original;
            this.name = String.valueOf(path.getFileName());
        }

        Source(Path path, String binaryName) {
            this(path, binaryName, () -> decode(read(path)));
        }

        private static String decode(byte[] bytes) {
            String text;
            try {
                text = StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString();
            } catch (CharacterCodingException e) {
                boolean wide = bytes.length > 1 && bytes[0] + bytes[1] == -3;
                text = new String(bytes, wide ? StandardCharsets.UTF_16 : Charset.forName("windows-1252"));
            }
            return text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        }

        String name() {
            return name;
        }

        @Override
        public String getName() {
            return path.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            if (text.isEmpty()) {
                text = original.get();
            }
            return probed.isEmpty() ? text : probed;
        }

        /** As with `java Solver.java`, a public class need not have its file's name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && (!simpleName.contains("-") || path.endsWith(simpleName + ".java"));
        }
    }

    /** The user's program, compiled in memory with a probe before each statement. */
    static final class Program {
        /** What the probes call. Code in a package could not name this file's classes. */
        static final String PROBE = """
                package clew$;
                public final class P {
                    public static final Object UNSET = new Object();
                    public static boolean on = true;
                    public static java.util.function.ToIntFunction<Object[]> recorder;
                    public static int enter(int site, Object[] values) {
                        return recorder.applyAsInt(new Object[] {site, 0, values});
                    }
                    public static boolean at(int site, int depth, Object[] values) {
                        recorder.applyAsInt(new Object[] {site, depth, values});
                        return true;
                    }
                    public static <T> T touch(int site, T value) {
                        enter(site, new Object[] {value});
                        return value;
                    }
                    public static int exit(int site, int status) {
                        return touch(site, status);
                    }
                }
                """;

        final Source main;
        final List<Site> sites = new ArrayList<>();
        final Loader loader;
        private final JavaCompiler javac;
        private final Map<Path, Source> sources = new HashMap<>();
        private final Map<Source, CompilationUnitTree> units = new LinkedHashMap<>();
        private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        private final List<String> mainClasses = new ArrayList<>();
        private final Folders folders;
        private final Path folder;
        private String mainPackage = "";

        /** Whether to ignore the neighbours as JDK 17's `java Solver.java` does, since one may be a broken Queue. */
        private boolean alone;

        Program(Path file) throws IOException {
            javac = ToolProvider.getSystemJavaCompiler();
            if (javac == null) {
                throw new CannotRun("Watching a Java program needs a JDK, and this Java has no compiler.");
            }
            folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
            main = source(file, "");
            folders = new Folders(javac.getStandardFileManager(null, null, StandardCharsets.UTF_8));
            JavacTask task = analyse();
            for (Tree type : Objects.requireNonNull(units.get(main)).getTypeDecls()) {
                if (type instanceof ClassTree named) {
                    mainClasses.add((mainPackage.isEmpty() ? "" : mainPackage + ".") + named.getSimpleName());
                }
            }
            compile(task);
            loader = new Loader(
                    classes,
                    folder.toAbsolutePath().toUri().toURL(),
                    root().toAbsolutePath().toUri().toURL());
        }

        private Source source(Path file, String binaryName) {
            return sources.computeIfAbsent(file.toAbsolutePath().normalize(), key -> new Source(file, binaryName));
        }

        /** The folder where packages begin. A program need not lie where its package says. */
        private Path root() {
            Path whole = folder.toAbsolutePath().normalize();
            boolean placed = !mainPackage.isEmpty() && whole.endsWith(mainPackage.replace('.', '/'));
            return placed
                    ? folder.resolve(mainPackage.replaceAll("[^.]+\\.?", "../")).normalize()
                    : folder;
        }

        private List<Source> sourcesOf(String inPackage) {
            Path place = inPackage.equals(mainPackage) ? folder : root().resolve(inPackage.replace('.', '/'));
            String[] names =
                    Objects.requireNonNullElse(place.toAbsolutePath().toFile().list(), new String[0]);
            String prefix = inPackage.isEmpty() ? "" : inPackage + ".";
            return Arrays.stream(names)
                    .filter(name -> name.matches("[^-.]+\\.java") && !name.equals("Clew.java"))
                    .sorted()
                    .map(name -> source(place.resolve(name), prefix + name.replace(".java", "")))
                    .filter(source -> !source.equals(main))
                    .toList();
        }

        /** Checks the program as it was written, which gives javac's own errors, the files in use, and the types. */
        private JavacTask analyse() throws IOException {
            Set<Source> named = new LinkedHashSet<>(List.of(main));
            while (true) {
                units.clear();
                DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
                JavacTask task = task(errors, alone ? List.of(main) : named);
                task.addTaskListener(new TaskListener() {
                    @Override
                    public void finished(TaskEvent event) {
                        if (event.getKind() == TaskEvent.Kind.PARSE) {
                            parsed(event.getCompilationUnit());
                        }
                    }
                });
                task.parse();
                if (messages(errors).isEmpty()) {
                    task.analyze();
                }
                if (messages(errors).isEmpty()) {
                    return task;
                } else if (alone) {
                    alone = false;
                    throw failure(named);
                } else if (!named.addAll(declaring(messages(errors)))) {
                    alone = true;
                }
            }
        }

        private static String messages(DiagnosticCollector<JavaFileObject> errors) {
            return errors.getDiagnostics().stream()
                    .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
                    .map(error -> error.getMessage(Locale.ROOT))
                    .collect(Collectors.joining("\n"));
        }

        /** With no listener, javac prints its errors as it does in a terminal. */
        private CannotRun failure(Collection<Source> files) {
            task(null, files).call();
            return new CannotRun(main.path + " does not compile.");
        }

        private void parsed(CompilationUnitTree unit) {
            Source source = Objects.requireNonNull(
                    sources.get(Path.of(unit.getSourceFile().toUri()).normalize()));
            units.put(source, unit);
            if (source.equals(main)) {
                mainPackage = Objects.toString(unit.getPackageName(), "");
            } else if (!Objects.toString(unit.getPackageName(), "").equals(mainPackage)) {
                source.name = source.binaryName.replace('.', '/') + ".java";
            }
        }

        /** For each missing class, a neighbour that declares it under another file name, as `javac *.java` allows. */
        private List<Source> declaring(String errors) {
            return Pattern.compile("symbol: +(?:class|variable) (\\w+)")
                    .matcher(errors)
                    .results()
                    .map(missing ->
                            Pattern.compile("(?m)^(\\w+ )*(class|record|enum|interface) " + missing.group(1) + "\\b"))
                    .flatMap(heading -> sourcesOf(mainPackage).stream()
                            .filter(source ->
                                    heading.matcher(source.getCharContent(true)).find())
                            .limit(1))
                    .toList();
        }

        /** Compiles the probed copy. The program itself is sound, so each error is a probe's, and that probe goes. */
        private void compile(JavacTask analysed) {
            Map<Source, Set<Long>> troubled = new HashMap<>();
            List<Source> all = new ArrayList<>(units.keySet());
            all.add(new Source(Path.of("P.java"), "clew$.P", () -> PROBE));
            units.forEach((source, unit) -> source.probed = new Prober(analysed, unit, source, sites, Set.of()).text());
            while (true) {
                classes.clear();
                DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
                if (task(errors, all).call()) {
                    return;
                }
                boolean mended = false;
                for (Map.Entry<Source, CompilationUnitTree> entry : units.entrySet()) {
                    Source source = entry.getKey();
                    String before = source.probed;
                    Set<Long> lines = dropUnassigned(source, errors);
                    if (!lines.isEmpty()) {
                        Set<Long> known = troubled.computeIfAbsent(source, key -> new HashSet<>());
                        source.probed = known.addAll(lines)
                                ? new Prober(analysed, entry.getValue(), source, sites, known).text()
                                : source.text;
                        ERR.println("Clew cannot step through the code round line " + Collections.min(lines) + " of "
                                + source.name + ", which runs unseen.");
                    }
                    mended |= !source.probed.equals(before);
                }
                if (!mended) {
                    throw failure(all);
                }
            }
        }

        /** Stops probes from reading variables that have no value yet, and gives the lines of any other errors. */
        private static Set<Long> dropUnassigned(Source source, DiagnosticCollector<JavaFileObject> errors) {
            Set<Long> lines = new HashSet<>();
            Map<Integer, Integer> reads = new TreeMap<>(Comparator.reverseOrder());
            for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR && source.equals(error.getSource())) {
                    int end = (int) error.getEndPosition();
                    if (source.probed.startsWith(":" + Prober.UNSET, end)) {
                        reads.put((int) error.getStartPosition(), end);
                    } else {
                        lines.add(error.getLineNumber());
                    }
                }
            }
            StringBuilder text = new StringBuilder(source.probed);
            reads.forEach((start, end) -> text.replace(start, end, Prober.UNSET));
            source.probed = text.toString();
            return lines;
        }

        private JavacTask task(@Nullable DiagnosticListener<JavaFileObject> errors, Collection<Source> files) {
            List<String> options = List.of(
                    "-g",
                    "-proc:none",
                    "-Xlint:none",
                    "-Xprefer:source",
                    "-XDsuppressNotes",
                    "-nowarn",
                    // Otherwise javac would name one class's unassigned variables at a time.
                    "-XDcompilePolicy=simple",
                    "-XDshould-stop.ifError=FLOW",
                    "-Xmaxerrs",
                    errors == null ? "100" : "1000000");
            return (JavacTask) javac.getTask(null, folders, errors, options, null, files);
        }

        /** The call of main, in any form that some JDK launches. */
        Callable<?> entry(Recorder recorder, String[] arguments) {
            try {
                Class<?> probe = loader.loadClass("clew$.P");
                probe.getField("recorder").set(null, recorder);
                recorder.unset = probe.getField("UNSET").get(null);
                Method method = mainMethod();
                method.setAccessible(true);
                return () -> {
                    Thread.currentThread().setContextClassLoader(loader);
                    Object self = null;
                    if (!Modifier.isStatic(method.getModifiers())) {
                        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                        constructor.setAccessible(true);
                        self = constructor.newInstance();
                    }
                    return method.invoke(self, Arrays.copyOf(new Object[] {arguments}, method.getParameterCount()));
                };
            } catch (ReflectiveOperationException | LinkageError e) {
                throw new CannotRun("Cannot start " + main.path + ": " + e + ".");
            }
        }

        private Method mainMethod() throws ClassNotFoundException {
            List<Method> found = new ArrayList<>();
            for (String top : mainClasses) {
                for (String name : classes.keySet()) {
                    if (name.equals(top) || name.startsWith(top + "$")) {
                        found.addAll(Arrays.asList(loader.loadClass(name).getDeclaredMethods()));
                    }
                }
            }
            return found.stream()
                    .filter(method -> method.getName().equals("main") && method.getReturnType() == void.class)
                    .filter(method -> method.getParameterCount() == 0
                            || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}))
                    .min(Comparator.comparing((Method method) -> -method.getParameterCount())
                            .thenComparing(method ->
                                    !main.name.equals(method.getDeclaringClass().getSimpleName() + ".java")))
                    .orElseThrow(() -> new CannotRun(main.path + " has no main method. Watch the file that has one."));
        }

        /** Shows javac the sources beside the program, and takes its classes into memory. */
        private final class Folders extends ForwardingJavaFileManager<StandardJavaFileManager> {
            Folders(StandardJavaFileManager standard) throws IOException {
                super(standard);
                // Libraries come from the class path, but stale classes in the working directory must not.
                standard.setLocation(
                        StandardLocation.CLASS_PATH,
                        Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator))
                                .filter(entry -> !entry.isEmpty() && !entry.equals("."))
                                .map(File::new)
                                .toList());
            }

            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String inPackage, Set<JavaFileObject.Kind> kinds, boolean deep)
                    throws IOException {
                if (location != StandardLocation.CLASS_PATH) {
                    return super.list(location, inPackage, kinds, deep);
                }
                List<JavaFileObject> files = new ArrayList<>(alone ? List.of() : sourcesOf(inPackage));
                super.list(location, inPackage, Set.of(JavaFileObject.Kind.CLASS), deep)
                        .forEach(files::add);
                return files;
            }

            @Override
            public String inferBinaryName(Location location, JavaFileObject file) {
                return file instanceof Source source ? source.binaryName : super.inferBinaryName(location, file);
            }

            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/Program.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        }
    }

    /** Loads the probed classes ahead of any that an earlier javac left, and finds resources beside the source. */
    static final class Loader extends URLClassLoader {
        private final Map<String, ByteArrayOutputStream> classes;

        Loader(Map<String, ByteArrayOutputStream> classes, URL... folders) {
            super(folders, ClassLoader.getSystemClassLoader());
            this.classes = classes;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            ByteArrayOutputStream code = classes.get(name);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return code == null
                    ? super.loadClass(name, resolve)
                    : defineClass(name, code.toByteArray(), 0, code.size());
        }
    }

    // ---------------------------------------------------------------- Probes

    /** What a probe reports. */
    enum Signal {
        /** A function begins, with its parameters. */
        ENTER,
        /** A statement begins. */
        LINE,
        /** A loop comes round to its heading. */
        ROUND,
        /** The variables, before one of them goes out of scope. */
        LOOK,
        /** The value that the function will return. */
        RESULT,
        THROW,
        LEAVE,
        /** An object that is about to be changed. */
        TOUCH,
        /** A count is about to go up, unless the recorder's own sorting would be counted. */
        COUNT,
        /** A static field has had its first value. */
        STATIC,
        EXIT
    }

    /**
     * One probe. It passes the variables in `read`, and those in `scope` exist. `name` is that of a function, a field
     * or a touched expression. `within` is set where a statement round this one is still to make its change.
     */
    record Site(
            Signal signal,
            Source source,
            int line,
            String name,
            List<String> read,
            Set<String> scope,
            boolean within) {}

    /** Puts probes into one file's text. No line break is added, so every line keeps its number. */
    static final class Prober extends TreePathScanner<Void, Void> {
        static final String UNSET = "clew$.P.UNSET";

        /** The name of the probe before a loop. */
        static final String LOOP = "loop";

        /** Library methods that change neither their object nor their arguments. Listing one only saves time. */
        static final Pattern READING = Pattern.compile(
                "get|get(?!And|Chars|Bytes)[A-Z].*|contains.*|is[A-Z].*|has[A-Z].*"
                        + "|peek.*|size|length|element|equals|hashCode|compare.*|to(?!Array)[A-Z].*|.*[iI]ndexOf|charAt|stream"
                        + "|.*[iI]terator|next|keySet|values|entrySet|forEach|first|last|of|asList|copyOf.*|print.*|format|clone");

        private record Edit(int at, int replaced, String text) {}

        private record Local(String name, boolean doubtful) {}

        /** The function that is being probed. `depth` is the code for its place on the call stack. */
        private static final class Body {
            final List<Local> locals = new ArrayList<>();
            final String depth;
            String resultType = "";
            boolean constructs;
            int switchExpressions;

            Body(String depth) {
                this.depth = depth;
            }
        }

        private final Trees trees;
        private final Types types;
        private final CompilationUnitTree unit;
        private final Source source;
        private final List<Site> sites;
        private final Set<Long> troubled;
        private final List<Edit> edits = new ArrayList<>();

        /** Where there is no function, as in a field's initialiser, the depth is empty and no line is probed. */
        private Body body = new Body("");

        Prober(JavacTask task, CompilationUnitTree unit, Source source, List<Site> sites, Set<Long> troubled) {
            this.trees = Trees.instance(task);
            this.types = task.getTypes();
            this.unit = unit;
            this.source = source;
            this.sites = sites;
            this.troubled = troubled;
        }

        String text() {
            scan(unit, null);
            // The sort is stable, so edits at one place nest as the scan made them.
            edits.sort(Comparator.comparingInt(Edit::at));
            StringBuilder text = new StringBuilder();
            int done = 0;
            for (Edit edit : edits) {
                text.append(source.text, done, Math.max(done, edit.at())).append(edit.text());
                done = Math.max(done, edit.at() + edit.replaced());
            }
            return text.append(source.text.substring(done)).toString();
        }

        // Classes and functions

        @Override
        public Void visitClass(ClassTree tree, Void unused) {
            Body outer = body;
            List<? extends Tree> members = tree.getMembers().stream()
                    .filter(member -> end(member) > 0 && !isTroubled(member))
                    .toList();
            List<? extends Tree> statics =
                    members.stream().filter(this::initialises).toList();
            List<String> declared = new ArrayList<>();
            for (Tree member : members) {
                int index = statics.indexOf(member);
                body = new Body(index < 0 ? "" : String.valueOf(Recorder.INNERMOST));
                if (index == 0) {
                    int site = site(Signal.ENTER, heading(tree, tree.getSimpleName()), "class " + tree.getSimpleName());
                    initialiser(tree, start(member), "clew$.P.enter(" + site + "," + array("") + ")");
                }
                if (index >= 0 && member instanceof VariableTree field) {
                    if (declared.isEmpty()) {
                        initialiser(tree, start(field), probe(Signal.LINE, start(field)));
                    }
                    declared.add(field.getName().toString());
                }
                scan(member, null);
                boolean last = index == statics.size() - 1;
                if (index >= 0 && (last || start(statics.get(index + 1)) != start(member))) {
                    declared.forEach(name -> initialiser(tree, end(member), call(site(Signal.STATIC, 0, name), "")));
                    declared.clear();
                    if (last) {
                        initialiser(tree, end(member), call(site(Signal.LEAVE, 0, ""), ""));
                    }
                }
            }
            body = outer;
            return null;
        }

        private boolean initialises(Tree member) {
            Element element = element(member);
            return member instanceof BlockTree block
                    ? block.isStatic()
                    : element != null && element.getKind() == ElementKind.FIELD && isStatic(element);
        }

        /** An interface can have no static block, but it can have one more constant. */
        private void initialiser(ClassTree owner, int at, String call) {
            boolean blocks = owner.getKind() != Tree.Kind.INTERFACE && owner.getKind() != Tree.Kind.ANNOTATION_TYPE;
            insert(at, blocks ? " static{" + call + ";}" : " java.lang.Object clew$" + edits.size() + "=" + call + ";");
        }

        @Override
        public Void visitMethod(MethodTree tree, Void unused) {
            Element method = element(tree);
            if (tree.getBody() == null || method == null) {
                return null;
            }
            Element owner = owner(method);
            boolean constructs = method.getKind() == ElementKind.CONSTRUCTOR;
            body = new Body(constructs && owner.getKind() == ElementKind.ENUM ? "" : "clew$" + sites.size());
            body.constructs = constructs;
            if (tree.getReturnType() != null) {
                body.resultType = tree.getReturnType().toString().replaceAll("\\R", " ");
            }
            // A record's constructor fills its fields only as it ends.
            if (!isStatic(method) && !(constructs && owner.getKind() == ElementKind.RECORD)) {
                body.locals.add(new Local("this", false));
            }
            CharSequence name = constructs ? owner.getSimpleName() : tree.getName();
            function((constructs ? "new " : "") + name, heading(tree, name), tree.getParameters(), tree.getBody());
            return null;
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
            Body outer = body;
            if (tree.getBody() instanceof BlockTree block) {
                body = new Body("clew$" + sites.size());
                function("lambda", start(tree), tree.getParameters(), block);
            } else {
                body = new Body("");
                scan(tree.getBody(), null);
            }
            body = outer;
            return null;
        }

        private void function(String name, int heading, List<? extends VariableTree> parameters, BlockTree block) {
            if (body.depth.isEmpty()) {
                return;
            }
            parameters.forEach(parameter -> declare(parameter, false));
            List<? extends StatementTree> statements = block.getStatements();
            int from = start(block) + 1;
            int first = 0;
            for (int i = 0; i < statements.size(); i++) {
                if (statements.get(i) instanceof ExpressionStatementTree statement
                        && statement.getExpression() instanceof MethodInvocationTree call
                        && List.of("this", "super").contains(nameOf(call.getMethodSelect()))) {
                    from = Math.max(from, end(statement));
                    first = i + 1;
                }
            }
            int site = site(Signal.ENTER, heading, name, body.locals);
            insert(from, "int " + body.depth + "=clew$.P.enter(" + site + "," + array(values(body.locals)) + ");try{");
            statements(statements.subList(first, statements.size()));
            insert(
                    end(block) - 1,
                    "}catch(java.lang.Throwable clew$e){" + call(site(Signal.THROW, 0, ""), "clew$e")
                            + ";throw clew$e;}finally{" + call(site(Signal.LEAVE, 0, ""), "") + ";}");
        }

        /** Where a declaration has its name, past any annotations. */
        private int heading(Tree tree, CharSequence name) {
            Tree modifiers =
                    tree instanceof MethodTree method ? method.getModifiers() : ((ClassTree) tree).getModifiers();
            return Math.max(start(tree), source.text.indexOf(name.toString(), Math.max(start(tree), end(modifiers))));
        }

        // Statements

        @Override
        public Void visitBlock(BlockTree tree, Void unused) {
            scoped(() -> statements(tree.getStatements()));
            return null;
        }

        private void statements(List<? extends StatementTree> statements) {
            StatementTree previous = null;
            for (StatementTree statement : statements) {
                // `int a, b;` is two trees that begin at one place.
                if (previous == null || start(previous) != start(statement)) {
                    StatementTree inner = statement;
                    while (inner instanceof LabeledStatementTree labelled) {
                        inner = labelled.getStatement();
                    }
                    if (acts(inner) && !body.depth.isEmpty()) {
                        String name = inner.getKind().name().endsWith("LOOP") ? LOOP : "";
                        int site = site(Signal.LINE, start(inner), name, body.locals);
                        insert(start(statement), " " + call(site, values(body.locals)) + ";");
                    }
                }
                scan(statement, null);
                previous = statement;
            }
            if (previous instanceof ExpressionStatementTree || previous instanceof VariableTree) {
                probeAt(end(previous), Signal.LOOK, 0);
            }
        }

        private static boolean acts(StatementTree statement) {
            return statement instanceof TryTree attempt
                    ? !attempt.getResources().isEmpty()
                    : !(statement instanceof BlockTree
                            || statement instanceof ClassTree
                            || statement instanceof EmptyStatementTree
                            || statement instanceof DoWhileLoopTree);
        }

        /** The body of a branch or a loop gets braces, so that probes can stand in it. */
        private void branch(StatementTree statement, Runnable first) {
            scoped(() -> {
                insert(start(statement), "{");
                first.run();
                statements(List.of(statement));
                insert(end(statement), "}");
            });
        }

        @Override
        public Void visitIf(IfTree tree, Void unused) {
            scan(tree.getCondition(), null);
            branch(tree.getThenStatement(), () -> bind(tree.getCondition(), true));
            if (tree.getElseStatement() != null) {
                branch(tree.getElseStatement(), () -> bind(tree.getCondition(), false));
            } else if (leaves(tree.getThenStatement())) {
                bind(tree.getCondition(), false);
            }
            return null;
        }

        private static boolean leaves(StatementTree statement) {
            return statement instanceof BlockTree block
                    ? !block.getStatements().isEmpty()
                            && leaves(block.getStatements()
                                    .get(block.getStatements().size() - 1))
                    : statement instanceof ReturnTree
                            || statement instanceof ContinueTree
                            || statement instanceof ThrowTree;
        }

        /** A pattern's variable is in scope only where `bind` says so. */
        @Override
        public Void visitBindingPattern(BindingPatternTree tree, Void unused) {
            return null;
        }

        /** Declares the pattern variables that a condition gives when it has this outcome. */
        private void bind(@Nullable Tree condition, boolean outcome) {
            if (condition instanceof ParenthesizedTree inner) {
                bind(inner.getExpression(), outcome);
            } else if (condition instanceof UnaryTree not && not.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
                bind(not.getExpression(), !outcome);
            } else if (condition instanceof BinaryTree both
                    && both.getKind() == (outcome ? Tree.Kind.CONDITIONAL_AND : Tree.Kind.CONDITIONAL_OR)) {
                bind(both.getLeftOperand(), outcome);
                bind(both.getRightOperand(), outcome);
            } else if (condition instanceof InstanceOfTree test
                    && outcome
                    && test.getPattern() instanceof BindingPatternTree pattern) {
                declare(pattern.getVariable(), false);
            }
        }

        @Override
        public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
            loop(tree, tree.getCondition(), tree.getStatement());
            return null;
        }

        @Override
        public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
            loop(tree, tree.getCondition(), tree.getStatement());
            return null;
        }

        @Override
        public Void visitForLoop(ForLoopTree tree, Void unused) {
            scoped(() -> {
                scan(tree.getInitializer(), null);
                if (tree.getUpdate().isEmpty() || body.depth.isEmpty()) {
                    loop(tree, tree.getCondition(), tree.getStatement());
                } else {
                    condition(tree.getCondition(), Signal.LOOK, 0);
                    insert(start(tree.getUpdate().get(0)), probe(Signal.ROUND, start(tree)) + ",");
                    branch(tree.getStatement(), () -> bind(tree.getCondition(), true));
                }
                tree.getUpdate().forEach(update -> scan(update.getExpression(), null));
            });
            return null;
        }

        private void loop(StatementTree loop, @Nullable ExpressionTree condition, StatementTree statement) {
            boolean testsLast = loop instanceof DoWhileLoopTree;
            boolean probed =
                    condition(condition, Signal.ROUND, start(testsLast && condition != null ? condition : loop));
            branch(statement, () -> {
                if (!probed) {
                    probeAt(start(statement), Signal.ROUND, start(loop));
                }
                bind(testsLast ? null : condition, true);
            });
        }

        /** Probes a loop's condition unless it is constant, since javac reasons from that. */
        private boolean condition(@Nullable ExpressionTree condition, Signal signal, int line) {
            if (condition == null || isConstant(condition) || body.depth.isEmpty()) {
                scan(condition, null);
                return false;
            }
            int margin = condition instanceof ParenthesizedTree ? 1 : 0;
            int at = start(condition);
            // With `|| true`, javac still knows that the condition's assignments were made when the loop ends.
            insert(at, "(".repeat(margin) + "(" + probe(signal, line) + "||true)&&(");
            scan(condition, null);
            insert(end(condition), ")" + ")".repeat(margin));
            return true;
        }

        private boolean isConstant(Tree tree) {
            if (tree instanceof ParenthesizedTree inner) {
                return isConstant(inner.getExpression());
            } else if (tree instanceof UnaryTree unary) {
                return isConstant(unary.getExpression());
            } else if (tree instanceof TypeCastTree cast) {
                return isConstant(cast.getExpression());
            } else if (tree instanceof BinaryTree binary) {
                return isConstant(binary.getLeftOperand()) && isConstant(binary.getRightOperand());
            } else if (tree instanceof ConditionalExpressionTree choice) {
                return Stream.of(choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression())
                        .allMatch(this::isConstant);
            }
            return tree instanceof LiteralTree
                    || (element(tree) instanceof VariableElement variable && variable.getConstantValue() != null);
        }

        @Override
        public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
            scan(tree.getExpression(), null);
            branch(tree.getStatement(), () -> {
                // The loop's variable is read after the heading's number, since it is the heading that sets it.
                List<Local> outside = List.copyOf(body.locals);
                declare(tree.getVariable(), false);
                if (!body.depth.isEmpty()) {
                    int site = site(Signal.ROUND, start(tree), "", outside);
                    insert(start(tree.getStatement()), call(site, values(outside)) + ";");
                }
            });
            return null;
        }

        @Override
        public Void visitSwitch(SwitchTree tree, Void unused) {
            scoped(() -> super.visitSwitch(tree, null));
            return null;
        }

        @Override
        public Void visitSwitchExpression(SwitchExpressionTree tree, Void unused) {
            body.switchExpressions++;
            scoped(() -> super.visitSwitchExpression(tree, null));
            body.switchExpressions--;
            return null;
        }

        @Override
        public Void visitCase(CaseTree tree, Void unused) {
            if (tree.getBody() instanceof StatementTree statement) {
                branch(statement, () -> {});
            } else if (tree.getBody() != null) {
                scan(tree.getBody(), null);
            } else {
                int before = body.locals.size();
                statements(tree.getStatements());
                // A later case can be entered past these variables' first values.
                body.locals.subList(before, body.locals.size()).replaceAll(local -> new Local(local.name(), true));
            }
            return null;
        }

        @Override
        public Void visitTry(TryTree tree, Void unused) {
            scoped(() -> {
                scan(tree.getResources(), null);
                scan(tree.getBlock(), null);
            });
            for (CatchTree handler : tree.getCatches()) {
                scoped(() -> {
                    probeAt(start(handler.getBlock()) + 1, Signal.LINE, start(handler));
                    declare(handler.getParameter(), false);
                    scan(handler.getBlock(), null);
                });
            }
            return scan(tree.getFinallyBlock(), null);
        }

        @Override
        public Void visitVariable(VariableTree tree, Void unused) {
            scan(tree.getInitializer(), null);
            declare(tree, tree.getInitializer() == null);
            return null;
        }

        @Override
        public Void visitReturn(ReturnTree tree, Void unused) {
            if (tree.getExpression() == null || body.resultType.isEmpty()) {
                return super.visitReturn(tree, null);
            }
            // A variable of the method's own type converts the value just as `return` would.
            edits.add(new Edit(start(tree), "return".length(), "{" + body.resultType + " clew$r="));
            scan(tree.getExpression(), null);
            insert(
                    end(tree),
                    probe(Signal.LOOK, 0) + ";" + call(site(Signal.RESULT, 0, ""), "clew$r") + ";return clew$r;}");
            return null;
        }

        @Override
        public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
            ExpressionTree target = null;
            if (tree.getExpression() instanceof UnaryTree step) {
                target = step.getExpression();
            } else if (tree.getExpression() instanceof CompoundAssignmentTree step) {
                target = step.getVariable();
            } else if (tree.getExpression() instanceof AssignmentTree step
                    && element(step.getVariable()) instanceof VariableElement field
                    && isStatic(field)
                    && !has(field, "FINAL")) {
                target = step.getVariable();
            }
            boolean counts = target instanceof ArrayAccessTree || (target != null && isField(element(target)));
            // A statement that also assigns a variable must stay unconditional, as must the start of a `for`.
            boolean alone = source.text.substring(start(tree), end(tree)).split("=", -1).length <= 2
                    && !(getCurrentPath().getParentPath().getLeaf() instanceof ForLoopTree loop
                            && loop.getInitializer().contains(tree));
            if (counts && alone) {
                insert(start(tree), "if(clew$.P.enter(" + site(Signal.COUNT, 0, "") + "," + array("") + ")==0)");
            }
            return super.visitExpressionStatement(tree, null);
        }

        // Changes. Each is announced, so that the recorder need not read the whole heap at every line.

        @Override
        public Void visitAssignment(AssignmentTree tree, Void unused) {
            written(tree.getVariable());
            return scan(tree.getExpression(), null);
        }

        @Override
        public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
            written(tree.getVariable());
            return scan(tree.getExpression(), null);
        }

        @Override
        public Void visitUnary(UnaryTree tree, Void unused) {
            if (tree.getKind().name().endsWith("CREMENT")) {
                written(tree.getExpression());
                return null;
            }
            return super.visitUnary(tree, null);
        }

        private void written(ExpressionTree target) {
            Element field = element(target);
            if (target instanceof ParenthesizedTree inner) {
                written(inner.getExpression());
            } else if (target instanceof ArrayAccessTree cell) {
                touch(cell.getExpression());
                scan(cell.getIndex(), null);
            } else if (field == null || !isField(field) || isStatic(field) || has(field, "FINAL")) {
                scan(target, null);
            } else if (target instanceof MemberSelectTree member) {
                touch(member.getExpression());
            } else if (!body.constructs) {
                holder(field).ifPresent(self -> insert(start(target), touching(self) + self + ")."));
            }
        }

        /** The `this` that a bare field's name belongs to, unless that is an outer class with no name. */
        private Optional<String> holder(Element field) {
            TypeMirror declaring = types.erasure(owner(field).asType());
            boolean innermost = true;
            for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
                if (path.getLeaf() instanceof ClassTree && trees.getElement(path) instanceof TypeElement type) {
                    if (type.equals(owner(field))
                            || (!has(field, "PRIVATE") && types.isSubtype(types.erasure(type.asType()), declaring))) {
                        return Optional.of(innermost ? "this" : type.getSimpleName() + ".this")
                                .filter(self -> !self.startsWith("."));
                    }
                    innermost = false;
                }
            }
            return Optional.empty();
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
            if (!(element(tree.getMethodSelect()) instanceof ExecutableElement method) || !mayChange(method)) {
                return super.visitMethodInvocation(tree, null);
            }
            if (tree.getMethodSelect() instanceof MemberSelectTree member && !isStatic(method)) {
                touch(member.getExpression());
            } else {
                scan(tree.getMethodSelect(), null);
            }
            String name = owner(method) + "." + method.getSimpleName();
            for (ExpressionTree argument : tree.getArguments()) {
                TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), argument));
                if (name.matches("java\\.lang\\.(System|Runtime)\\.(exit|halt)")) {
                    insert(start(argument), "clew$.P.exit(" + site(Signal.EXIT, 0, "") + ",");
                    scan(argument, null);
                    insert(end(argument), ")");
                } else if (standsAlone(argument)
                        && type != null
                        && !type.getKind().isPrimitive()
                        && (type.getKind() == TypeKind.ARRAY
                                || name.matches("java\\.util\\.Collections\\..*|.*\\.drainTo"))) {
                    touch(argument);
                } else {
                    scan(argument, null);
                }
            }
            return null;
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
            if (element(tree) instanceof ExecutableElement method
                    && mayChange(method)
                    && standsAlone(tree.getQualifierExpression())) {
                touch(tree.getQualifierExpression());
                return null;
            }
            return super.visitMemberReference(tree, null);
        }

        /** The program's own methods have their own probes. */
        private boolean mayChange(ExecutableElement method) {
            return method.getKind() == ElementKind.METHOD
                    && owner(method).toString().startsWith("java.")
                    && !READING.matcher(method.getSimpleName()).matches();
        }

        /** Whether this is a value whose type does not depend on where it stands. */
        private boolean standsAlone(ExpressionTree tree) {
            return tree instanceof MethodInvocationTree call
                    ? element(call.getMethodSelect()) instanceof ExecutableElement method
                            && method.getTypeParameters().isEmpty()
                    : tree instanceof ArrayAccessTree || element(tree) instanceof VariableElement;
        }

        private void touch(ExpressionTree value) {
            String type = String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), value)));
            boolean needless = nameOf(value).equals("super")
                    || (body.constructs && nameOf(value).equals("this"))
                    || value instanceof NewClassTree
                    || type.matches("java\\.(lang\\.String|util\\.(Scanner|stream\\..*)|io\\.\\w+)");
            if (!needless) {
                insert(start(value), touching(source.text.substring(start(value), end(value))));
            }
            scan(value, null);
            if (!needless) {
                insert(end(value), ")");
            }
        }

        private String touching(String expression) {
            return " clew$.P.touch(" + site(Signal.TOUCH, 0, expression) + ",";
        }

        @Override
        public Void visitAnnotation(AnnotationTree tree, Void unused) {
            return null;
        }

        // Writing probes

        private void scoped(Runnable scan) {
            int before = body.locals.size();
            scan.run();
            body.locals.subList(before, body.locals.size()).clear();
        }

        private void declare(VariableTree variable, boolean doubtful) {
            String name = variable.getName().toString();
            if (!name.isEmpty() && !name.equals("_")) {
                body.locals.add(new Local(name, doubtful));
            }
        }

        private void probeAt(int at, Signal signal, int line) {
            if (!body.depth.isEmpty()) {
                insert(at, " " + probe(signal, line) + ";");
            }
        }

        private String probe(Signal signal, int position) {
            return call(site(signal, position, "", body.locals), values(body.locals));
        }

        /** A doubtful variable is read in a branch, so that javac names every read that comes too early at once. */
        private static String values(List<Local> locals) {
            return locals.stream()
                    .map(local -> local.doubtful() ? "clew$.P.on?" + local.name() + ":" + UNSET : local.name())
                    .collect(Collectors.joining(","));
        }

        private String call(int site, String values) {
            return "clew$.P.at(" + site + "," + body.depth + "," + array(values) + ")";
        }

        private static String array(String values) {
            return "new java.lang.Object[]{" + values + "}";
        }

        private int site(Signal signal, int position, String name) {
            return site(signal, position, name, List.of());
        }

        private int site(Signal signal, int position, String name, List<Local> read) {
            sites.add(new Site(
                    signal,
                    source,
                    (int) unit.getLineMap().getLineNumber(Math.max(0, position)),
                    name,
                    read.stream().map(Local::name).toList(),
                    body.locals.stream().map(Local::name).collect(Collectors.toSet()),
                    body.switchExpressions > 0));
            return sites.size() - 1;
        }

        private void insert(int at, String text) {
            edits.add(new Edit(at, 0, text));
        }

        private boolean isTroubled(Tree member) {
            LineMap lines = unit.getLineMap();
            return !(member instanceof ClassTree)
                    && troubled.stream()
                            .anyMatch(line -> line >= lines.getLineNumber(start(member))
                                    && line <= lines.getLineNumber(end(member) - 1));
        }

        private int start(Tree tree) {
            return (int) trees.getSourcePositions().getStartPosition(unit, tree);
        }

        /** Negative for what javac made up, such as a default constructor. */
        private int end(Tree tree) {
            return (int) trees.getSourcePositions().getEndPosition(unit, tree);
        }

        private @Nullable Element element(Tree tree) {
            return trees.getElement(new TreePath(getCurrentPath(), tree));
        }

        private static String nameOf(Tree tree) {
            return tree instanceof MemberSelectTree member
                    ? member.getIdentifier().toString()
                    : tree instanceof IdentifierTree identifier
                            ? identifier.getName().toString()
                            : "";
        }

        private static Element owner(Element member) {
            return Objects.requireNonNull(member.getEnclosingElement());
        }

        private static boolean isField(@Nullable Element element) {
            return element != null && element.getKind() == ElementKind.FIELD;
        }

        private static boolean isStatic(Element element) {
            return has(element, "STATIC");
        }

        private static boolean has(Element element, String modifier) {
            return element.getModifiers().contains(javax.lang.model.element.Modifier.valueOf(modifier));
        }
    }

    // ---------------------------------------------------------------- Recording

    /** The events of docs/runner-api.md, as JSON. Any thread may print or end the run. */
    static final class Events {
        static final int BYTES = 8_000_000;
        static final End TOO_LARGE = End.limit("8 MB of events");

        final CompletableFuture<End> end = new CompletableFuture<>();
        final StringBuilder text = new StringBuilder();
        private final List<Source> files = new ArrayList<>();
        private final List<Source> leftOut = new ArrayList<>();
        private final StringBuilder printed = new StringBuilder();
        private final Set<PrintStream> midLine = new HashSet<>();

        /** The length of the text when it last showed a state that the program really had. */
        private int whole;

        /** Adds an event. The program's thread gets no further once the run has ended. */
        void add(Object event) {
            synchronized (this) {
                if (!end.isDone()) {
                    append(event);
                    return;
                }
            }
            stand();
        }

        private void append(Object event) {
            Json.write(text.append(text.isEmpty() ? "" : ","), event);
            checkSize();
        }

        private void checkSize() {
            if (text.length() + printed.length() > BYTES) {
                end.complete(TOO_LARGE);
            }
        }

        /** A file's number, or -1 if it would take the source past the server's limits. */
        synchronized int file(Source source) {
            if (!files.contains(source) && !leftOut.contains(source)) {
                String all =
                        files.stream().map(file -> file.text + "\n").collect(Collectors.joining()) + source.text + "\n";
                boolean fits = files.size() < 50
                        && all.length() <= 500_000
                        && all.lines().count() <= 10_000;
                (fits ? files : leftOut).add(source);
            }
            return files.indexOf(source);
        }

        void print(PrintStream terminal, String output) {
            synchronized (this) {
                if (!end.isDone()) {
                    terminal.print(output);
                    terminal.flush();
                    printed.append(output);
                    if (output.endsWith("\n")) {
                        midLine.remove(terminal);
                    } else if (!output.isEmpty()) {
                        midLine.add(terminal);
                    }
                    checkSize();
                    return;
                }
            }
            stand();
        }

        /** Adds what was printed, and marks the events so far as fit to send. */
        synchronized void settle() {
            for (int from = 0, to; text.length() <= BYTES; from = to) {
                whole = text.length();
                if (from == printed.length()) {
                    break;
                }
                to = Math.min(printed.length(), from + 50_000);
                to = printed.offsetByCodePoints(to - 1, 1);
                Json.write(text.append(text.isEmpty() ? "" : ","), List.of("print", printed.substring(from, to)));
            }
            printed.setLength(0);
            checkSize();
        }

        synchronized void mark() {
            whole = text.length() <= BYTES ? text.length() : whole;
        }

        /** Leaves out a line whose changes were only partly read, and gives the files that ran. */
        synchronized List<Source> close() {
            text.setLength(whole);
            settle();
            text.setLength(whole);
            midLine.forEach(PrintStream::println);
            return List.copyOf(files);
        }
    }

    /** Receives the probes, and follows the program's calls, lines and variables. */
    static final class Recorder implements ToIntFunction<Object[]> {
        static final int LINES = 200_000;
        static final int DEPTH = 1_000;

        /** The depth of a call that is not followed. */
        static final int UNSEEN = -1;

        /** The depth that a class's initialiser gives, having no variable to keep its own in. */
        static final int INNERMOST = -2;

        /** Collections call these in the middle of a change, and nobody wants to step through them. */
        static final Set<String> QUIET = Set.of("equals", "hashCode", "compareTo", "compare", "toString");

        static final StackWalker STACK = StackWalker.getInstance(
                Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

        /** One running function. */
        private static final class Frame {
            final Map<String, Object> variables = new LinkedHashMap<>();
            final Set<Shadow> touched = new LinkedHashSet<>();
            Site last;
            List<Object> ending = List.of("return");

            Frame(Site heading) {
                last = heading;
            }
        }

        final Events events = new Events();
        Object unset = new Object();
        private final Program program;
        private final Heap heap;
        private final List<Frame> frames = new ArrayList<>();
        private final Map<Field, String> statics = new LinkedHashMap<>();
        private final Map<String, Object> globals = new HashMap<>();
        private volatile @Nullable Thread thread;
        private volatile String lastNull = "";
        private volatile boolean threaded;
        private boolean looking;
        private int lines;

        /** Counts quiet calls too, which have no frame. */
        private int depth;

        Recorder(Program program) {
            this.program = program;
            heap = new Heap(events, program.loader);
        }

        void run(Callable<?> entry) {
            thread = Thread.currentThread();
            try {
                entry.call();
            } catch (Exception | LinkageError e) {
                Throwable error = e instanceof InvocationTargetException && e.getCause() != null ? e.getCause() : e;
                looking = true;
                unwind(0, List.of("throw", describe(error)));
                looking = false;
                Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
                for (Throwable cause = error; cause != null && seen.add(cause); cause = cause.getCause()) {
                    trim(cause);
                }
                System.err.print("Exception in thread \"main\" ");
                error.printStackTrace();
                boolean wrapped = error instanceof ExceptionInInitializerError && error.getCause() != null;
                events.end.complete(new End("crashed", describe(wrapped ? error.getCause() : error)));
            }
        }

        /** Leaves in an error's trace the program's own lines, and what they called. */
        private void trim(Throwable error) {
            List<StackTraceElement> trace = new ArrayList<>(List.of(error.getStackTrace()));
            Predicate<StackTraceElement> ours = call -> call.getClassName().matches("Clew(\\$.*)?|clew\\$\\.P");
            while (!trace.isEmpty()
                    && (ours.test(trace.get(trace.size() - 1))
                            || trace.get(trace.size() - 1).getModuleName() != null)) {
                trace.remove(trace.size() - 1);
            }
            while (trace.stream().anyMatch(ours)) {
                trace.remove(0);
            }
            error.setStackTrace(trace.toArray(StackTraceElement[]::new));
        }

        private String describe(@Nullable Object error) {
            boolean before = looking;
            looking = true;
            try {
                return cut(withoutProbes(String.valueOf(error)), 2000);
            } catch (RuntimeException e) {
                return "An error whose message fails";
            } finally {
                looking = before;
            }
        }

        /** The JVM says which expression was null, and must not name a probe in its place. */
        String withoutProbes(String message) {
            return message.replace("the return value of \"clew$.P.touch(int, Object)\"", "\"" + lastNull + "\"");
        }

        /** Whether the program's code is running only because the recorder is reading a collection. */
        boolean isLooking() {
            return Thread.currentThread().equals(thread) && looking;
        }

        @Override
        public int applyAsInt(Object[] probe) {
            Site site = program.sites.get((Integer) probe[0]);
            Object[] values = (Object[]) probe[2];
            if (site.signal() == Signal.COUNT) {
                return isLooking() && heap.sorting ? 1 : 0;
            } else if (site.signal() == Signal.TOUCH && isLooking() && heap.sorting) {
                throw new UnsupportedOperationException("The comparator changes something.");
            } else if (site.signal() == Signal.TOUCH && values[0] == null) {
                lastNull = site.name();
            } else if (site.signal() == Signal.EXIT) {
                exit((Integer) values[0]);
            } else if (Thread.currentThread().equals(thread) && !looking) {
                looking = true;
                try {
                    return receive(site, (Integer) probe[1], values);
                } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
                    // The program must never be handed an error that is not its own.
                    events.end.complete(End.limit("A value that could not be recorded (" + e + ")"));
                    stand();
                } finally {
                    looking = false;
                }
            } else if (!Thread.currentThread().equals(thread)) {
                threaded = true;
            }
            return UNSEEN;
        }

        private void exit(int status) {
            if (Thread.currentThread().equals(thread)) {
                looking = true;
                changes(true);
            }
            events.end.complete(finished(status));
            stand();
        }

        End finished(int status) {
            return status == 0
                    ? new End("finished", threaded ? "Only the main thread was recorded" : "")
                    : new End("crashed", "Exit status " + status);
        }

        private int receive(Site site, int given, Object[] values) {
            if (site.signal() == Signal.ENTER) {
                return enter(site, values);
            } else if (site.signal() == Signal.TOUCH) {
                if (!frames.isEmpty()) {
                    heap.touch(values[0], top().touched);
                }
                return 0;
            } else if (site.signal() == Signal.STATIC) {
                watchStatic(site);
                return 0;
            }
            int level = given == INNERMOST ? depth - 1 : given;
            if (level < 0) {
                return 0;
            }
            // A class's initialiser that fails has no probe of its own to say so.
            unwind(level + 1, List.of("throw", "java.lang.ExceptionInInitializerError"));
            depth = site.signal() == Signal.LEAVE ? level : level + 1;
            if (level < frames.size()) {
                switch (site.signal()) {
                    case RESULT -> top().ending = Arrays.asList("return", values[0]);
                    case THROW -> top().ending = List.of("throw", describe(values[0]));
                    case LEAVE -> unwind(level, top().ending);
                    default -> line(site, values);
                }
            }
            return 0;
        }

        private int enter(Site site, Object[] values) {
            if (depth == frames.size()
                    && !QUIET.contains(site.name())
                    && !isCalledQuietly()
                    && events.file(site.source()) >= 0) {
                changes(false);
                if (frames.size() == DEPTH) {
                    events.end.complete(End.limit("1,000 calls deep"));
                }
                events.add(List.of("call", cut(site.name(), 200), events.file(site.source()), site.line()));
                frames.add(new Frame(site));
                variables(site, values);
                events.settle();
            }
            return depth++;
        }

        /** Looks through the library's calls and the lambdas between this function and the one that led to it. */
        private boolean isCalledQuietly() {
            return STACK.walk(calls -> calls.dropWhile(call -> !isProgram(call))
                    .skip(1)
                    .takeWhile(call -> !isProgram(call) || call.getMethodName().startsWith("lambda$") || isQuiet(call))
                    .anyMatch(Recorder::isQuiet));
        }

        private static boolean isQuiet(StackWalker.StackFrame call) {
            return QUIET.contains(call.getMethodName());
        }

        private boolean isProgram(StackWalker.StackFrame call) {
            Class<?> type = call.getDeclaringClass();
            return program.loader.equals(type.getClassLoader())
                    && !type.isHidden()
                    && !type.getName().equals("clew$.P");
        }

        private void line(Site site, Object[] values) {
            Frame frame = top();
            variables(site, values);
            changes(false);
            if (!site.within()) {
                frame.touched.clear();
            }
            if (site.signal() == Signal.LOOK) {
                return;
            }
            // A line with several statements is one step, and so is a loop's heading when it is first met.
            boolean repeats =
                    site.signal() == Signal.ROUND && !frame.last.name().equals(Prober.LOOP);
            if (site.line() != frame.last.line() || frame.last.signal() == Signal.ENTER || repeats) {
                if (lines++ == LINES) {
                    events.end.complete(End.limit("200,000 lines run"));
                }
                events.add(site.line());
                heap.earn();
            }
            frame.last = site;
            for (Iterator<String> names = frame.variables.keySet().iterator(); names.hasNext(); ) {
                String name = names.next();
                if (!site.scope().contains(name)) {
                    names.remove();
                    events.add(List.of("var", cut(name, 200)));
                }
            }
            events.mark();
        }

        private void variables(Site site, Object[] values) {
            for (int i = 0; i < values.length; i++) {
                if (!Heap.same(values[i], unset)) {
                    assign("var", top().variables, site.read().get(i), values[i]);
                }
            }
        }

        private void assign(String event, Map<String, Object> known, String name, Object value) {
            if (!Heap.same(known.getOrDefault(name, unset), value)) {
                known.put(name, value);
                events.add(Arrays.asList(event, cut(name, 200), heap.announce(value)));
            }
        }

        /** Adds whatever has changed in static fields and objects since the last probe. */
        private void changes(boolean everywhere) {
            for (Iterator<Map.Entry<Field, String>> all = statics.entrySet().iterator(); all.hasNext(); ) {
                Map.Entry<Field, String> field = all.next();
                try {
                    assign("global", globals, field.getValue(), field.getKey().get(null));
                } catch (IllegalAccessException | LinkageError | InternalError e) {
                    all.remove(); // Its class failed to initialise.
                }
            }
            if (!frames.isEmpty()) {
                heap.note(top().variables.get("this"), top().touched);
            }
            heap.update(frames.isEmpty() ? Set.of() : top().touched, everywhere);
            events.settle();
        }

        /** Ends every function past the first `kept`. */
        private void unwind(int kept, List<Object> ending) {
            while (frames.size() > kept) {
                changes(frames.size() == 1);
                List<Object> event = new ArrayList<>(ending);
                if (event.size() > 1) {
                    event.set(1, heap.announce(event.get(1)));
                }
                events.add(event);
                events.mark();
                Frame ended = frames.remove(frames.size() - 1);
                if (!frames.isEmpty()) {
                    // A subclass's fields get their first values after its parent's constructor.
                    heap.note(ended.variables.get("this"), top().touched);
                }
            }
        }

        private void watchStatic(Site site) {
            Class<?> owner = STACK.walk(calls -> calls.filter(this::isProgram).findFirst())
                    .orElseThrow()
                    .getDeclaringClass();
            boolean bare = site.source().equals(program.main) && !statics.containsValue(site.name());
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(site.name()) && field.trySetAccessible()) {
                    statics.put(field, bare ? site.name() : Heap.typeName(owner) + "." + site.name());
                }
            }
        }

        private Frame top() {
            return frames.get(frames.size() - 1);
        }
    }

    /** What an object held when it was last read: a list's array, or else keys, with values unless it is a set. */
    @SuppressWarnings("ArrayRecordComponent") // Contents are compared entry by entry, never with equals.
    record Contents(Object keys, Object[] values) {
        static final Object[] NONE = {};

        static Contents of(Object keys) {
            return new Contents(keys, NONE);
        }

        int size() {
            return keys instanceof Object[] objects ? objects.length : Array.getLength(keys);
        }

        @Nullable
        Object key(int index) {
            return keys instanceof Object[] objects ? objects[index] : Array.get(keys, index);
        }

        @Nullable
        Object value(int index) {
            return index < values.length ? values[index] : null;
        }

        boolean matches(int index, Contents other, int otherIndex) {
            return Heap.same(key(index), other.key(otherIndex)) && Heap.same(value(index), other.value(otherIndex));
        }

        /** How many entries match, up to `most`, going by `step` from an index in each. Most of the time goes here. */
        @SuppressWarnings("ReferenceEquality")
        int run(int index, Contents other, int otherIndex, int step, int most) {
            int count = 0;
            for (; count < most; count++, index += step, otherIndex += step) {
                if (keys instanceof Object[] mine && other.keys instanceof Object[] theirs && values.length == 0) {
                    for (; count < most - 1 && mine[index] == theirs[otherIndex]; count++) {
                        index += step;
                        otherIndex += step;
                    }
                }
                if (!matches(index, other, otherIndex)) {
                    break;
                }
            }
            return count;
        }
    }

    /** The recorder's copy of one object. */
    static final class Shadow {
        final int id;
        final Object object;
        final String kind;
        final Supplier<Contents> reader;
        Contents contents = Contents.of(Contents.NONE);

        Shadow(int id, Object object, String kind, Supplier<Contents> reader) {
            this.id = id;
            this.object = object;
            this.kind = kind;
            this.reader = reader;
        }
    }

    /** Turns objects into events, by comparing each with its shadow. */
    static final class Heap {
        /**
         * Each line pays for reading this many entries of the whole heap, which finds any change that no probe
         * announced. The tests set it to nothing and to everything, and require the same recording.
         */
        static final long SWEEP = Long.getLong("clew.sweep", 40);

        /** How many of the objects that depend on others are kept up to date between sweeps. */
        static final int DEPENDENTS = 8;

        private final Events events;
        private final ClassLoader loader;
        private final IdentityHashMap<Object, Shadow> shadows = new IdentityHashMap<>();
        private final List<Shadow> all = new ArrayList<>();
        private final Deque<Shadow> unread = new ArrayDeque<>();
        private final Deque<Shadow> dependents = new ArrayDeque<>();
        private final Map<Class<?>, List<Field>> fields = new HashMap<>();

        /** Stands among the touched objects for one that cannot be named, such as the list behind an iterator. */
        private final Shadow anything = new Shadow(0, this, "", () -> Contents.of(Contents.NONE));

        boolean sorting;
        private long entries;
        private long credit;

        Heap(Events events, ClassLoader loader) {
            this.events = events;
            this.loader = loader;
        }

        /** Never calls the program's own equals. */
        @SuppressWarnings("ReferenceEquality")
        static boolean same(@Nullable Object one, @Nullable Object other) {
            return one == other || (one != null && isScalar(one) && one.equals(other));
        }

        private static boolean isScalar(Object value) {
            return value instanceof String
                    || value instanceof Integer
                    || value instanceof Boolean
                    || value instanceof java.lang.Character
                    || value instanceof Long
                    || value instanceof Double
                    || value instanceof Float
                    || value instanceof Byte
                    || value instanceof Short;
        }

        void earn() {
            credit += SWEEP;
        }

        void touch(Object object, Set<Shadow> touched) {
            note(object, touched);
            if (object instanceof Iterator || isView(object)) {
                touched.add(anything);
            }
        }

        void note(@Nullable Object object, Set<Shadow> touched) {
            Shadow shadow = shadows.get(object);
            if (shadow != null) {
                touched.add(shadow);
            }
        }

        /** A window on another object, such as a map's key set or entry, or a list over an array. */
        private static boolean isView(Object object) {
            String name = object.getClass().getName();
            return (object instanceof Collection || object instanceof Map || object instanceof Map.Entry)
                    && name.startsWith("java.util.")
                    && name.contains("$")
                    && !name.contains("Immutable")
                    && !name.contains("Simple");
        }

        void update(Set<Shadow> touched, boolean everywhere) {
            boolean sweep = everywhere || touched.contains(anything) || credit > entries;
            boolean changed = false;
            for (Shadow shadow : List.copyOf(sweep ? all : touched)) {
                changed |= compare(shadow);
            }
            if (sweep) {
                credit = 0;
            } else if (changed) {
                List.copyOf(dependents).forEach(this::compare);
            }
            readNew();
        }

        /** A value for an event, after the events that make and fill whatever it refers to. */
        @Nullable
        Object announce(@Nullable Object object) {
            Object value = value(object);
            readNew();
            return value;
        }

        /** A queue, and not recursion, since a chain of parents may be longer than the stack is deep. */
        private void readNew() {
            while (!unread.isEmpty()) {
                compare(unread.remove());
            }
        }

        private @Nullable Object value(@Nullable Object object) {
            if (object instanceof String text) {
                return cut(text, 100_000);
            } else if (object instanceof java.lang.Character) {
                return object.toString();
            } else if ((object instanceof Double || object instanceof Float)
                    && !Double.isFinite(((Number) object).doubleValue())) {
                return Map.of("text", object.toString());
            } else if (object == null || isScalar(object)) {
                return object;
            }
            Shadow shadow = shadows.containsKey(object) ? shadows.get(object) : shadow(object);
            return shadow == null ? Map.of("text", cut(text(object), 200)) : Map.of("ref", shadow.id);
        }

        private String text(Object object) {
            if (object instanceof Enum<?> constant) {
                return constant.name();
            }
            boolean plain =
                    object.getClass().getName().matches("java\\.(math\\..*|io\\.File|awt\\.Color|lang\\.Class)");
            boolean own = loader.equals(object.getClass().getClassLoader());
            return !own && (plain || object instanceof Path || object instanceof Throwable)
                    ? object.toString()
                    : typeName(object.getClass());
        }

        static String typeName(Class<?> type) {
            if (type.isAnonymousClass()) {
                return typeName(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
            } else if (type.getName().startsWith("java.util.")
                    && (type.isMemberClass() || !Modifier.isPublic(type.getModifiers()))) {
                // The library's own classes have names such as ListN and Node, which would mean nothing.
                return Stream.of(List.class, Set.class, Map.class, Map.Entry.class, Collection.class, Iterator.class)
                        .filter(known -> known.isAssignableFrom(type))
                        .findFirst()
                        .orElse(type)
                        .getSimpleName();
            }
            return type.isHidden() ? "lambda" : cut(type.getSimpleName(), 200);
        }

        /** Chooses how an object is read. One that is only shown as text gets no shadow. */
        private @Nullable Shadow shadow(Object object) {
            Class<?> type = object.getClass();
            if (type.isArray()) {
                return shadow(object, "list", () -> Contents.of(object));
            } else if (object instanceof Enum || type.isHidden() || object instanceof Throwable) {
                return null;
            } else if (runsOwnCode(type) || type.getName().startsWith("java.awt.Point")) {
                return shadow(object, "object", () -> fieldsOf(object));
            } else if (object instanceof PriorityQueue<?> queue) {
                return shadow(object, "list", () -> Contents.of(inOrder(queue, () -> new PriorityQueue<>(queue))));
            } else if (object instanceof PriorityBlockingQueue<?> queue) {
                return shadow(
                        object, "list", () -> Contents.of(inOrder(queue, () -> new PriorityBlockingQueue<>(queue))));
            } else if (object instanceof Collection<?> items) {
                return shadow(object, items instanceof Set ? "set" : "list", () -> Contents.of(items.toArray()));
            } else if (object instanceof Map<?, ?> map) {
                return shadow(
                        object,
                        "map",
                        () -> new Contents(map.keySet().toArray(), map.values().toArray()));
            } else if (object instanceof Map.Entry<?, ?> entry) {
                return shadow(
                        object,
                        "object",
                        () -> new Contents(
                                new Object[] {"key", "value"}, new Object[] {entry.getKey(), entry.getValue()}));
            } else if (object instanceof StringBuilder || object instanceof StringBuffer) {
                return shadow(
                        object, "list", () -> Contents.of(object.toString().toCharArray()));
            } else if (object instanceof BitSet bits) {
                return shadow(
                        object, "set", () -> Contents.of(bits.stream().boxed().toArray()));
            } else if (object instanceof Optional<?> optional) {
                return box(object, () -> optional.orElse(null));
            } else if (object instanceof AtomicInteger || object instanceof AtomicLong) {
                return box(object, ((Number) object)::longValue);
            } else if (object instanceof AtomicBoolean flag) {
                return box(object, flag::get);
            } else if (object instanceof AtomicReference<?> reference) {
                return box(object, reference::get);
            }
            return null;
        }

        private Shadow box(Object object, Supplier<?> value) {
            return shadow(object, "object", () -> new Contents(new Object[] {"value"}, new Object[] {value.get()}));
        }

        private Shadow shadow(Object object, String kind, Supplier<Contents> reader) {
            Shadow shadow = new Shadow(all.size() + 1, object, kind, reader);
            events.add(List.of("new", shadow.id, kind, typeName(object.getClass())));
            shadows.put(object, shadow);
            all.add(shadow);
            unread.add(shadow);
            entries++;
            return shadow;
        }

        /** The program's objects are read by their fields, but for a library's collection that it merely extends. */
        private boolean runsOwnCode(Class<?> type) {
            Class<?> base = type;
            for (; loader.equals(base.getClassLoader()); base = base.getSuperclass()) {
                if (base.getSuperclass() == Object.class
                        || Arrays.stream(base.getDeclaredMethods())
                                .anyMatch(method ->
                                        method.getName().matches("iterator|toArray|keySet|values|entrySet|size"))) {
                    return true;
                }
            }
            return base != type && !Collection.class.isAssignableFrom(base) && !Map.class.isAssignableFrom(base);
        }

        private Contents fieldsOf(Object object) {
            List<Field> known = fields.computeIfAbsent(object.getClass(), this::fields);
            Object[] names = new Object[known.size()];
            Object[] values = new Object[known.size()];
            for (int i = 0; i < names.length; i++) {
                names[i] = known.get(i).getName();
                try {
                    values[i] = known.get(i).get(object);
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
            return new Contents(names, values);
        }

        private List<Field> fields(Class<?> type) {
            List<Field> found = new ArrayList<>();
            for (Class<?> level = type; level != null; level = level.getSuperclass()) {
                boolean own = loader.equals(level.getClassLoader());
                List<Field> hiding = List.copyOf(found);
                found.addAll(
                        0,
                        Arrays.stream(level.getDeclaredFields())
                                .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                                .filter(field -> hiding.stream()
                                        .noneMatch(other -> other.getName().equals(field.getName())))
                                .filter(field ->
                                        (own || Modifier.isPublic(field.getModifiers())) && field.trySetAccessible())
                                .toList());
            }
            return found;
        }

        /**
         * Empties a copy of a heap, which runs the program's comparator. Its output and its counting are left out. One
         * that would change anything else is cut short, and the heap is then listed as it is stored.
         */
        private Object[] inOrder(Queue<?> queue, Supplier<Queue<?>> copier) {
            sorting = true;
            try {
                Queue<?> copy = copier.get();
                Object[] order = new Object[copy.size()];
                Arrays.setAll(order, index -> copy.poll());
                return order;
            } catch (RuntimeException e) {
                return queue.toArray();
            } finally {
                sorting = false;
            }
        }

        /** Adds the events that bring a shadow up to date, and tells whether there were any. */
        private boolean compare(Shadow shadow) {
            Contents before = shadow.contents;
            Contents now;
            try {
                now = shadow.reader.get();
            } catch (RuntimeException | StackOverflowError e) {
                return false; // Another thread is changing it, or it is a view that is no longer valid.
            }
            int shorter = Math.min(before.size(), now.size());
            int from = firstDifference(before, now, 0);
            if (from == before.size() && from == now.size()) {
                return false;
            }
            int tail = before.run(before.size() - 1, now, now.size() - 1, -1, shorter - from);
            if (!shadow.kind.equals("list")) {
                put(shadow.id, before, now, from, tail);
            } else if (shadow.object.getClass().isArray() && shorter > 0) {
                while (from < shorter) {
                    int to = from + 1;
                    while (to < shorter && !before.matches(to, now, to)) {
                        to++;
                    }
                    splice(shadow.id, from, to - from, now, to);
                    from = firstDifference(before, now, to);
                }
            } else {
                splice(shadow.id, from, before.size() - tail - from, now, now.size() - tail);
            }
            if (shadow.object.getClass().isArray()) {
                Object copy = Array.newInstance(shadow.object.getClass().getComponentType(), now.size());
                System.arraycopy(now.keys(), 0, copy, 0, now.size());
                now = Contents.of(copy);
            } else if (shadow.object instanceof PriorityQueue || isView(shadow.object)) {
                dependents.remove(shadow);
                dependents.add(shadow);
                if (dependents.size() > DEPENDENTS) {
                    dependents.remove();
                }
            }
            entries += now.size() - before.size();
            shadow.contents = now;
            return true;
        }

        /** The common kinds of array are compared without boxing each entry. */
        private static int firstDifference(Contents before, Contents now, int from) {
            int to = Math.min(before.size(), now.size());
            int found = 0;
            if (before.keys() instanceof int[] one && now.keys() instanceof int[] other) {
                found = Arrays.mismatch(one, from, to, other, from, to);
            } else if (before.keys() instanceof boolean[] one && now.keys() instanceof boolean[] other) {
                found = Arrays.mismatch(one, from, to, other, from, to);
            } else if (before.keys() instanceof char[] one && now.keys() instanceof char[] other) {
                found = Arrays.mismatch(one, from, to, other, from, to);
            } else if (before.keys() instanceof long[] one && now.keys() instanceof long[] other) {
                found = Arrays.mismatch(one, from, to, other, from, to);
            } else if (before.keys() instanceof double[] one && now.keys() instanceof double[] other) {
                found = Arrays.mismatch(one, from, to, other, from, to);
            } else {
                found = before.run(from, now, from, 1, to - from);
            }
            return found < 0 ? to : from + found;
        }

        private void splice(int id, int from, int removed, Contents now, int to) {
            if (to - from > Events.BYTES / 2) {
                events.end.complete(Events.TOO_LARGE);
                stand();
            }
            List<Object> added = new ArrayList<>();
            for (int i = from; i < to; i++) {
                added.add(value(now.key(i)));
            }
            events.add(List.of("splice", id, from, removed, added));
        }

        /** Compares the entries between those that both have at the start and at the end. */
        private void put(int id, Contents before, Contents now, int from, int tail) {
            Map<Object, Integer> gone = new LinkedHashMap<>();
            for (int i = from; i < before.size() - tail; i++) {
                gone.put(value(before.key(i)), i);
            }
            List<List<Object>> puts = new ArrayList<>();
            for (int i = from; i < now.size() - tail; i++) {
                Object key = value(now.key(i));
                Integer old = gone.remove(key);
                if (old == null || !same(before.value(old), now.value(i))) {
                    puts.add(Arrays.asList("put", id, key, value(now.value(i))));
                }
            }
            gone.keySet().forEach(key -> events.add(Arrays.asList("put", id, key)));
            puts.forEach(events::add);
        }
    }

    // ---------------------------------------------------------------- Child processes

    /** One run of a program under test, which leaves no process behind. */
    static final class Child {
        static final int ERRORS = 2_000;
        private static final Set<Child> RUNNING = new HashSet<>();
        private static boolean stopping;

        /** Java cannot start a process group, which is all that still joins an orphan to its run. These can. */
        private static final List<String> GROUP = find("setsid", Path.of(""))
                .map(setsid -> List.of(setsid.toString()))
                .or(() -> find("perl", Path.of(""))
                        .map(perl -> List.of(perl.toString(), "-e", "setpgrp; exec {$ARGV[0]} @ARGV; exit 127", "--")))
                .filter(starter -> !WINDOWS)
                .orElse(List.of());

        /**
         * A process can leave its group, but keeps its limits. Linux shows each process's limit on file locks and does
         * not enforce it, so that serves as a run's tag.
         */
        private static final Optional<Path> TAGGER =
                find("prlimit", Path.of("")).filter(found -> hasTag(ProcessHandle.current(), "unlimited"));

        private final Process process;
        private final File mazeFile;
        private final String tag;
        private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

        private Child(Process process, File mazeFile, String tag) {
            this.process = process;
            this.mazeFile = mazeFile;
            this.tag = tag;
        }

        static void stopAll() {
            synchronized (RUNNING) {
                stopping = true;
                List.copyOf(RUNNING).forEach(Child::stop);
            }
        }

        /** Once the runner is stopping, no program starts and no cut-off run is reported. */
        private static void standIfStopping() {
            synchronized (RUNNING) {
                while (stopping) {
                    try {
                        RUNNING.wait();
                    } catch (InterruptedException e) {
                        // Only the halt of the JVM ends this.
                    }
                }
            }
        }

        /** The field `run` of the tests' protocol. */
        static Map<String, Object> run(List<String> command, Path folder, String maze, double seconds, int bytes)
                throws IOException {
            long began = System.nanoTime();
            Child child = start(command, folder, maze);
            CompletableFuture<String> ended = new CompletableFuture<>();
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            CompletableFuture<?> read = CompletableFuture.allOf(
                    drain(child.process.getInputStream(), piece -> {
                        output.write(piece, 0, Math.max(0, Math.min(piece.length, bytes + 1 - output.size())));
                        if (output.size() > bytes) {
                            ended.complete("output");
                        }
                    }),
                    drain(child.process.getErrorStream(), piece -> {
                        byte[] kept = errors.toByteArray();
                        errors.reset();
                        errors.write(kept, Math.max(0, kept.length - 4 * ERRORS), Math.min(kept.length, 4 * ERRORS));
                        errors.writeBytes(piece);
                    }));
            child.await(ended, began + (long) (seconds * 1e9));
            double took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) / 1e3;
            child.stop();
            read.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
            standIfStopping();
            String said = errors.toString(StandardCharsets.UTF_8);
            return Map.of(
                    "ended", ended.getNow("exit"),
                    "status", child.process.onExit().join().exitValue(),
                    "seconds", took,
                    "output",
                            new String(output.toByteArray(), 0, Math.min(bytes, output.size()), StandardCharsets.UTF_8),
                    "errors", said.substring(Math.max(0, said.length() - ERRORS)));
        }

        private static Child start(List<String> command, Path folder, String maze) throws IOException {
            Path program = find(command.get(0), folder)
                    .orElseThrow(() -> new CannotRun("Cannot run " + command.get(0) + ": there is no such program."));
            synchronized (RUNNING) {
                standIfStopping();
                // Standard input is a file too, so a program that never reads it blocks nobody.
                File file = Files.writeString(Files.createTempFile("maze", ".txt"), maze)
                        .toFile();
                List<String> words = new ArrayList<>(GROUP);
                String tag = String.valueOf(ThreadLocalRandom.current().nextLong(1L << 40, 1L << 60));
                TAGGER.ifPresent(tagger -> words.addAll(List.of(tagger.toString(), "--locks=" + tag, "--")));
                words.add(program.toString());
                command.stream().skip(1).forEach(word -> words.add(word.replace("{}", file.toString())));
                boolean named = command.stream().skip(1).anyMatch(word -> word.contains("{}"));
                try {
                    Child child = new Child(
                            new ProcessBuilder(words)
                                    .directory(folder.toAbsolutePath().toFile())
                                    .redirectInput(named ? new File(WINDOWS ? "NUL" : "/dev/null") : file)
                                    .start(),
                            file,
                            tag);
                    RUNNING.add(child);
                    return child;
                } catch (IOException e) {
                    Files.delete(file.toPath());
                    throw new CannotRun(e.getMessage() + ".");
                }
            }
        }

        /** Finds a program as a shell in that folder would. */
        static Optional<Path> find(String name, Path folder) {
            boolean placed = name.contains("/") || name.contains(File.separator);
            String search = placed ? "" : Objects.toString(System.getenv("PATH"), "") + (WINDOWS ? ";" : "");
            List<String> endings = WINDOWS ? List.of(".exe", ".bat", ".cmd", "") : List.of("");
            for (String place : search.split(File.pathSeparator, -1)) {
                for (String ending : endings) {
                    try {
                        Path file = folder.toAbsolutePath().resolve(place).resolve(name + ending);
                        if (!Files.isDirectory(file) && Files.isExecutable(file)) {
                            return Optional.of(file);
                        }
                    } catch (InvalidPathException e) {
                        // A PATH may hold anything.
                    }
                }
            }
            return Optional.empty();
        }

        private static CompletableFuture<Void> drain(InputStream stream, Consumer<byte[]> reader) {
            return CompletableFuture.runAsync(
                    () -> {
                        byte[] buffer = new byte[8192];
                        try (stream) {
                            for (int count; (count = stream.read(buffer)) >= 0; ) {
                                reader.accept(Arrays.copyOf(buffer, count));
                            }
                        } catch (IOException e) {
                            // The program was stopped, and what it wrote until then is kept.
                        }
                    },
                    task -> new Thread(task).start());
        }

        /** Notes descendants meanwhile, since one may leave the group, and Windows has none. */
        private void await(CompletableFuture<String> ended, long deadline) {
            try {
                while (!ended.isDone() && !process.waitFor(50, TimeUnit.MILLISECONDS)) {
                    process.descendants().forEach(descendants::add);
                    if (System.nanoTime() - deadline > 0) {
                        ended.complete("time");
                    }
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        private static boolean hasTag(ProcessHandle process, String tag) {
            try {
                return Files.readAllLines(Path.of("/proc/" + process.pid() + "/limits")).stream()
                        .anyMatch(line -> line.startsWith("Max file locks") && line.contains(" " + tag + " "));
            } catch (IOException e) {
                return false;
            }
        }

        private void stop() {
            if (WINDOWS || process.isAlive()) {
                process.descendants().forEach(descendants::add);
            }
            List.copyOf(descendants).stream()
                    .filter(ProcessHandle::isAlive)
                    .flatMap(ProcessHandle::descendants)
                    .forEach(descendants::add);
            try {
                if (!GROUP.isEmpty()) {
                    new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor();
                }
            } catch (IOException | InterruptedException e) {
                // Those that are known are still stopped one by one.
            }
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            for (boolean found = TAGGER.isPresent(); found; ) {
                List<ProcessHandle> tagged = ProcessHandle.allProcesses()
                        .filter(each -> hasTag(each, tag))
                        .toList();
                tagged.forEach(ProcessHandle::destroyForcibly);
                found = descendants.addAll(tagged);
            }
            mazeFile.delete();
            synchronized (RUNNING) {
                RUNNING.remove(this);
            }
        }
    }

    // ---------------------------------------------------------------- The server

    /** Clew's API. */
    static final class Server {
        static final int TRIES = 6;

        final String address;

        Server(String address) {
            if (!address.matches("https?://[^\\s/]+(/\\S*)?")) {
                throw new CannotRun(
                        "--server takes an address that begins with http:// or https://, not '" + address + "'.");
            }
            this.address = address;
        }

        /** Posts, and requires an answer with one of these fields. */
        Map<String, Object> ask(String route, Map<String, Object> body, String... oneOf) {
            Map<String, Object> answer = Json.object(post(route, body));
            if (Arrays.stream(oneOf).noneMatch(answer::containsKey)) {
                throw stranger();
            }
            return answer;
        }

        CannotRun stranger() {
            return new CannotRun("The answer from " + address + " is not Clew's.");
        }

        byte[] post(String route, Map<String, Object> body) {
            return send(route, Json.write(body));
        }

        byte[] send(String route, @Nullable String body) {
            try {
                for (int tries = 1; ; tries++) {
                    HttpURLConnection connection = (HttpURLConnection)
                            URI.create(address + route).toURL().openConnection();
                    connection.setConnectTimeout(10_000);
                    connection.setReadTimeout(120_000);
                    connection.setInstanceFollowRedirects(false);
                    connection.setRequestProperty("Accept", "application/json, */*");
                    if (body != null) {
                        connection.setRequestProperty("Content-Type", "application/json");
                        connection.setDoOutput(true);
                        connection.getOutputStream().write(body.getBytes(StandardCharsets.UTF_8));
                    }
                    int status = connection.getResponseCode();
                    byte[] answer;
                    try (InputStream stream =
                            status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
                        answer = stream == null ? new byte[0] : stream.readAllBytes();
                    }
                    if (status / 100 == 2) {
                        return answer;
                    } else if (status != 503 || tries == TRIES) {
                        Object detail =
                                Json.object(answer).getOrDefault("detail", "it answered with status " + status + ".");
                        throw new CannotRun("Clew refused: " + detail);
                    }
                    pause(1000L * Math.min(30, connection.getHeaderFieldInt("Retry-After", 1)));
                }
            } catch (IOException | IllegalArgumentException e) {
                throw new CannotRun("Cannot reach Clew at " + address + ": " + e.getMessage() + ".");
            }
        }
    }

    /** The JDK has no JSON. What this writes is ASCII, so its length is its size and any terminal can show it. */
    static final class Json {
        /** Text that is JSON already. */
        record Written(String text) {}

        private static final Pattern TOKEN = Pattern.compile("\\s*+([\\[\\]{}:,\"]|[\\w.+-]++)");

        private final String text;
        private int at;

        private Json(String text) {
            this.text = text;
        }

        static String write(Object value) {
            return write(new StringBuilder(), value).toString();
        }

        static StringBuilder write(StringBuilder json, @Nullable Object value) {
            String comma = "";
            if (value instanceof String text) {
                json.append('"');
                for (int i = 0; i < text.length(); i++) {
                    char letter = text.charAt(i);
                    int escape = "\"\\\n\r\t".indexOf(letter);
                    if (escape >= 0) {
                        json.append('\\').append("\"\\nrt".charAt(escape));
                    } else if (letter < ' ' || letter > '~') {
                        json.append("\\u").append(HexFormat.of().toHexDigits(letter));
                    } else {
                        json.append(letter);
                    }
                }
                return json.append('"');
            } else if (value instanceof List<?> items) {
                json.append('[');
                for (Object item : items) {
                    write(json.append(comma), item);
                    comma = ",";
                }
                return json.append(']');
            } else if (value instanceof Map<?, ?> fields) {
                json.append('{');
                for (Map.Entry<?, ?> field : fields.entrySet()) {
                    write(write(json.append(comma), field.getKey()).append(':'), field.getValue());
                    comma = ",";
                }
                return json.append('}');
            }
            return json.append(value instanceof Written written ? written.text() : value);
        }

        /** Anything but an object, such as a proxy's page of HTML, has no fields. */
        static Map<String, Object> object(byte[] bytes) {
            try {
                Json json = new Json(new String(bytes, StandardCharsets.UTF_8));
                return json.value(json.token()) instanceof Map<?, ?> object ? fields(object) : Map.of();
            } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
                return Map.of();
            }
        }

        static Map<String, Object> fields(Map<?, ?> object) {
            Map<String, Object> fields = new LinkedHashMap<>();
            object.forEach((name, value) -> fields.put(String.valueOf(name), value));
            return fields;
        }

        private String token() {
            Matcher token = TOKEN.matcher(text).region(at, text.length());
            at = token.lookingAt() ? token.end() : text.length();
            return token.group(1);
        }

        private @Nullable Object value(String token) {
            return switch (token) {
                case "null" -> null;
                case "true", "false" -> Boolean.valueOf(token);
                case "\"" -> string();
                case "[" -> items("]");
                case "{" -> {
                    List<Object> items = items("}");
                    Map<Object, Object> fields = new LinkedHashMap<>();
                    for (int i = 0; i < items.size(); i += 2) {
                        fields.put(items.get(i), items.get(i + 1));
                    }
                    yield fields;
                }
                default -> new java.math.BigDecimal(token);
            };
        }

        private List<Object> items(String closer) {
            List<Object> items = new ArrayList<>();
            for (String token = token(); !token.equals(closer); token = token()) {
                if (!token.equals(",") && !token.equals(":")) {
                    items.add(value(token));
                }
            }
            return items;
        }

        private String string() {
            StringBuilder string = new StringBuilder();
            for (char letter; (letter = text.charAt(at++)) != '"'; ) {
                if (letter != '\\') {
                    string.append(letter);
                } else if (text.charAt(at++) == 'u') {
                    string.append((char) HexFormat.fromHexDigits(text, at, at + 4));
                    at += 4;
                } else {
                    string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at - 1))));
                }
            }
            return string.toString();
        }
    }
}
