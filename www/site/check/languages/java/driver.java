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
    static String shortest, cost = "";
    static __CLASS__ game;

    static void run() throws Exception {
        String[] table = String.join(",", CALLS).split(",");
        for (String index : String.join(",", ORDER).split(",")) {
            String[] call = table[Integer.parseInt(index)].split(" ", 5);
            if (call[0].equals("new")) {
                games++;
                played.clear();
                isOver = hasFailed = false;
            }
            if (!isOver) play(call, call[4]);
        }
        if (failures == 0) count(table);
        finish();
    }

    /** The ticks in the move that is being counted, by line. There is no map in any other move. */
    static java.util.Map<Integer, Integer> ticks;
    static int total, doubts, doubtedLine;

    static void tick(int line, int doubted) {
        if (ticks == null) return;
        ticks.merge(line, 1, Integer::sum);
        total++;
        if (doubted > 0) { doubts++; doubtedLine = doubted; }
    }

    static void count(String[] table) {
        String costliest = "";
        int most = 0;
        for (String index : String.join(",", COUNTED).split(",")) {
            if (index.isEmpty()) return;
            String[] call = table[Integer.parseInt(index)].split(" ", 5);
            if (call[0].equals("sample")) {
                cost += doubts + "." + doubtedLine + costliest + ",";
                most = doubts = 0;
                continue;
            }
            ticks = call[0].equals("count") ? new java.util.TreeMap<>() : null;
            total = 0;
            try {
                if (!isRight(make(call), call[4])) return;
            } catch (Throwable error) {
                return;
            }
            if (total <= most) continue;
            most = total;
            costliest = ticks.toString().replaceAll("\\D+", ".").replaceAll(".$", "");
        }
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
            .filter(frame -> "Check348.java".equals(frame.getFileName()))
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
        String line = "__HEAD__" + String.join("", entries.values()) + "&cost=" + cost + "&calls=" + calls;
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
// @include counted
    };
}

// @include pair
