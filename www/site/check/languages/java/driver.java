import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; __IMPORTS__ class Check348 { public static void main(String[] args) throws Exception { Tester348.run(); } } __SOLUTION__

// __DIVIDER__
// __INSTRUCTIONS__
// The imports and Check348 share your first line, so that the compiler's line numbers are yours.

// Library classes are named in full, because the solution may have its own Map or Arrays.
class Tester348 {
    static final java.util.Map<String, String> usual = new java.util.HashMap<>();
    static final java.util.Map<String, String> entries = new java.util.LinkedHashMap<>();
    static final java.util.Map<String, Integer> latest = new java.util.HashMap<>();
    static final java.util.List<String> played = new java.util.ArrayList<>();
    static int games, calls, length, failures, fewest = Integer.MAX_VALUE;
    static boolean isOver, hasFailed;
    static String shortest;
    static final StringBuilder cost = new StringBuilder();
    static __CLASS__ game;

    static void run() throws Exception {
        for (String[] call : callsOf(ORDER)) {
            if (call[0].equals("new")) {
                games++;
                played.clear();
                isOver = hasFailed = false;
            }
            if (!isOver) play(call, call[4]);
        }
        if (failures == 0 && COUNTED.length > 0) count();
        finish();
    }

    static java.util.List<String[]> callsOf(String[] indices) {
        String[] table = String.join(",", CALLS).split(",");
        var calls = new java.util.ArrayList<String[]>();
        for (String index : String.join(",", indices).split(",")) calls.add(table[Integer.parseInt(index)].split(" ", 5));
        return calls;
    }

    /** Counts steps in a rewritten copy of this file. Whatever goes wrong here, the verdict stands. */
    static void count() {
        try {
            String source = java.nio.file.Files.readString(java.nio.file.Paths.get(System.getProperty("jdk.launcher.sourcefile")));
            var rewrite = Compiler348.load("Rewriter348", __REWRITER__).getMethod("rewrite", javax.tools.JavaFileObject.class, int.class);
            cost.append("&cost=");
            String rewritten = (String) rewrite.invoke(null, Compiler348.file("Check348", source), __LENGTH__);
            var count = Compiler348.load("Meter348", __METER__, rewritten).getDeclaredMethod("count", StringBuilder.class);
            count.setAccessible(true);
            count.invoke(null, cost);
        } catch (Throwable notCounted) {}
    }

    static boolean isRight(String reply, String should) {
        return should.equals("finish") || (should + " ").contains(" " + reply + " ");
    }

    static void play(String[] call, String should) throws Exception {
        String reply;
        boolean isRight;
        try {
            reply = make(call);
            isRight = isRight(reply, should);
        } catch (Throwable error) {
            reply = "!" + describe(error);
            isRight = should.equals("refuse");
            isOver = !isRight;
        }
        reply = reply.substring(0, java.lang.Math.min(reply.length(), 200));
        if (!isRight && !hasFailed) noteFailure(reply, should);
        noteReply(isRight ? "_" : reply, should);
    }

    static String make(String[] call) throws Throwable {
        String name = call[0];
        int row = Integer.parseInt(call[1]), col = Integer.parseInt(call[2]), player = Integer.parseInt(call[3]);
        if (name.equals("new")) {
            played.add("TicTacToe(" + row + ")");
            game = __CREATOR__(row);
        } else if (name.equals("undo")) {
            played.add("undo()");
            __UNDO__
        } else {
            played.add("move(" + row + ", " + col + ", " + player + ")");
            return show(game.__METHOD__(row, col, player));
        }
        return "";
    }

    /** Writes a returned value so that a lookalike is no right answer: "1" is not 1. */
    static String show(Object value) {
        boolean isText = value instanceof String || value instanceof Character;
        return isText ? "\"" + value + "\"" : "" + value;
    }

    static String describe(Throwable error) {
        String line = java.util.Arrays.stream(error.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .map(StackTraceElement::getLineNumber)
            .filter(number -> number > 0 && number <= __LENGTH__)
            .findFirst().map(Object::toString).orElse("");
        String message = java.util.Objects.toString(error.getMessage(), "");
        return line + " " + error.getClass().getSimpleName() + ": " + message;
    }

    static void noteFailure(String reply, String should) {
        hasFailed = true;
        failures++;
        if (played.size() >= fewest) return;
        fewest = played.size();
        String did = reply.startsWith("!") ? "raised" + reply.substring(reply.indexOf(' ')) : "returned " + reply;
        shortest = String.join("\n  ", played) + "\nThe last call " + did + ", but should " + should + ".";
    }

    static void noteReply(String reply, String should) throws Exception {
        calls++;
        if (reply.equals(usual.getOrDefault(should, "_"))) return;
        String start = entries.containsKey(reply)
            ? "," : "&." + java.net.URLEncoder.encode(reply, "UTF-8") + "=";
        String entry = start + (calls - latest.getOrDefault(reply, 0));
        entries.merge(reply, entry, String::concat);
        latest.put(reply, calls);
        usual.put(should, reply);
        length += entry.length();
        if (length > __LONGEST__) finish();
    }

    static void finish() {
        if (failures == 0) System.out.println("\npassed all " + games + " games.");
        else System.out.println("\nfailed " + failures + " of " + games + " games played. "
            + "A shortest one:\n  " + shortest);
        String line = "__HEAD__" + String.join("", entries.values()) + cost + "&calls=" + calls;
        long checksum = 0;
        for (char each : line.toCharArray()) checksum = (checksum * 257 + each) % 1_000_000_007;
        System.out.println("\n__HANDBACK__\n" + line + "&sum=" + checksum + "&end348");
        System.exit(failures > 0 ? 1 : 0);
    }

    // __LEGEND__
    static final String[] CALLS = {
// @include calls
    }, ORDER = {
// @include order
    }, COUNTED = {
// @include steps
    };
}

/** Compiles Java in memory. */
class Compiler348 {
    static javax.tools.JavaFileObject file(String name, String source) {
        return new javax.tools.SimpleJavaFileObject(java.net.URI.create("memory:/" + name + ".java"), javax.tools.JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return source; }
        };
    }

    static Class<?> load(String name, String... sources) throws Exception {
        var javac = javax.tools.ToolProvider.getSystemJavaCompiler();
        var classes = new java.util.HashMap<String, java.io.ByteArrayOutputStream>();
        var memory = new javax.tools.ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
            @Override public javax.tools.JavaFileObject getJavaFileForOutput(Location place, String each, javax.tools.JavaFileObject.Kind kind, javax.tools.FileObject source) {
                return new javax.tools.SimpleJavaFileObject(java.net.URI.create("memory:/class"), kind) {
                    @Override public java.io.OutputStream openOutputStream() { return classes.computeIfAbsent(each, any -> new java.io.ByteArrayOutputStream()); }
                };
            }
        };
        var files = java.util.Arrays.stream(sources).map(source -> file(name, source)).collect(java.util.stream.Collectors.toList());
        javac.getTask(null, memory, any -> {}, java.util.List.of("-proc:none"), null, files).call();
        return new ClassLoader(ClassLoader.getSystemClassLoader()) {
            @Override protected Class<?> loadClass(String each, boolean resolve) throws ClassNotFoundException {
                if (!classes.containsKey(each)) return super.loadClass(each, resolve);
                return findLoadedClass(each) != null ? findLoadedClass(each) : defineClass(each, classes.get(each).toByteArray(), 0, classes.get(each).size());
            }
        }.loadClass(name);
    }
}

// @include pair
