import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** Counts the steps of a rewritten solution, and prices its calls of the JDK by owner and signature.
 * Doubt is the further steps that a call may have taken. */
class Meter348 {

    /** These read nothing that they are given. A stream's items are ticked at its source. */
    static final String FREE = String.join(
        "|",
        "java.util.stream.(\\w*Stream.(?!sorted)|Collectors.)\\w+\\(.*",
        "java.lang.(Math|Integer|Long|Short|Byte|Character|Boolean|Double|Enum)\\..*",
        "java.lang.Object.(<init>|getClass).*",
        "java.lang.(String|StringBuilder).(length|charAt|setCharAt|isEmpty|chars)\\(.*",
        "java.util.(Optional\\w*|Map.Entry|(List)?Iterator|concurrent.atomic.\\w+)\\..*",
        "java.util.(Arrays.stream|Arrays.asList|Objects.requireNonNull)\\(.*|java.util.List.of\\([E,]*\\)",
        "java.util.BitSet.(get|set|flip)\\(int\\)",
        "java.util.[\\w.]+.(size|isEmpty|iterator|stream|keySet|values|entrySet|<init>)\\((int)?\\)"
    );
    /** These take constant time too, but only on the class that the receiver turns out to have. */
    static final String CONSTANT = String.join(
        "|",
        "java.util.([\\w.]*Hash\\w+|\\w*Enum(Map|Set)|ImmutableCollections.(Set|Map)\\w+)(\\$\\w*KeySet)? " +
            "(get|put|putIfAbsent|getOrDefault|containsKey|merge|compute\\w*|replace|add|contains|remove)\\(.*",
        "java.util.(ArrayList|Vector|Stack|Arrays.ArrayList|ImmutableCollections.List\\w+) " +
            "((get|set)\\(int.*|(add|addLast|push)\\(\\w\\)|(pop|peek|getFirst|getLast|removeLast)\\(\\))",
        "java.util.(ArrayDeque|LinkedList) " +
            "((add|offer|push)(First|Last)?\\(\\w\\)|(pop|peek|poll|get|remove)(First|Last)?\\(\\))",
        "java.lang.StringBuilder append.*"
    );
    /** These only store a value, or hand it back. A map also reads its key, which is its first argument. */
    static final String STORES =
        "java.util.\\w*(List|Deque|Queue|Stack|Vector)\\.(add|offer|push|set|get|pop|peek|poll)(First|Last)?\\(.*";
    static final String MAPS = "java.util.\\w*Map\\.(get|put|putIfAbsent|getOrDefault|merge|compute\\w*|replace)\\(.*";
    /** These read or write every item. */
    static final String READS_ALL =
        "new\\[]|\\+|.*\\.(clone|toCharArray)\\(\\)|java.(lang.Iterable|util.\\w+).forEach.*" +
        "|java.util.Collections.(max|min|frequency)\\(.*|java.util.Arrays.(fill|equals)\\([^,]*,[^,]*";
    /** These read each item once at most. Any other call is of unknown cost. */
    static final String READS_SOME =
        "(java.lang.(Object|String|StringBuilder|System)|java.io.PrintStream|java.util.(function.|concurrent.)?[A-Z]\\w*)" +
        "\\.(?!sort|(contains|remove|retain)All|disjoint|matches|replaceAll).*";

    /** The steps of the move that is being counted, by line. There is no map in any other move. */
    static Map<Integer, Long> steps;
    static long total, doubt, mostDoubt, doubtedLine, unknownLine, n;

    static void tick(int line) {
        charge(line, 1);
    }

    static void charge(int line, long items) {
        if (steps == null) return;
        steps.merge(line, items, Long::sum);
        total += items;
    }

    static <T> T receiver(int line, String call, T value) {
        boolean isFree =
            steps == null ||
            value == null ||
            (value.getClass().getName() + " " + call.replaceAll("^[^(]*\\.", "")).matches(CONSTANT);
        return isFree ? value : read(line, call, value);
    }

    static <T> T first(int line, String call, T value) {
        return steps == null || call.matches(STORES) ? value : read(line, call, value);
    }

    static <T> T other(int line, String call, T value) {
        return steps == null || call.matches(MAPS) ? value : first(line, call, value);
    }

    static <T> T result(int line, String call, T value) {
        // A stream that ends in a string has joined its items, and copied each.
        return other(line, value instanceof String && call.contains(".stream.") ? "+" : call, value);
    }

    static void unseen(int line, String call) {
        // Only a call can have its stream ticked, and not a reference to one.
        boolean isFree = call.matches(FREE) && !call.matches(".*\\.(stream|chars|of|range\\w*)\\(.*");
        if (steps != null && !isFree) read(line, "unknown", null);
    }

    static <T> T read(int line, String call, T value) {
        if (call.matches(FREE)) return value;
        long certain = call.matches(READS_ALL) ? size(value, call.equals("new[]") ? 4 : 1) : 0;
        boolean isKnown = call.matches(READS_ALL) || call.matches(READS_SOME);
        // A call of unknown cost may hide a scan of the whole board.
        long possible = !isKnown ? n * n : certain > 0 ? 0 : size(value, 4);
        if (certain > 0) charge(line, certain);
        if (!isKnown) unknownLine = line;
        if (possible > mostDoubt) {
            mostDoubt = possible;
            doubtedLine = line;
        }
        doubt += possible;
        return value;
    }

    /** The items in a value. A short number in a text is one item, so that a key such as "r12" has one size at any n. */
    static long size(Object value, int depth) {
        if (value == null || depth == 0) return 0;
        if (value instanceof CharSequence) return value.toString().replaceAll("(?<!\\d)-?\\d{1,5}(?!\\d)", "0").length();
        if (value instanceof java.util.BitSet) return ((java.util.BitSet) value).length() / 128;
        if (value instanceof Map) return size(((Map<?, ?>) value).values(), depth);
        long items = 0;
        if (value instanceof Collection) for (Object item : ((Collection<?>) value).toArray()) items += 1 + size(item, depth - 1);
        else if (value.getClass().isArray()) for (int at = 0; at < Array.getLength(value); at++) items +=
            1 + size(Array.get(value, at), depth - 1);
        else if (
            "java.lang.Record".equals(String.valueOf(value.getClass().getSuperclass()).replace("class ", ""))
        ) for (var field : value.getClass().getDeclaredFields())
            try {
                if (field.trySetAccessible()) items += size(field.get(value), depth - 1);
            } catch (IllegalAccessException never) {}
        return items;
    }

    /** Plays the counted games on the rewritten copy, and adds each sample to COST as it ends. */
    static void count(StringBuilder cost) throws Throwable {
        long most = 0,
            costliestTotal = 0;
        String costliest = "";
        for (String[] call : Tester348.callsOf(Tester348.COUNTED)) {
            if (call[0].equals("new")) n = Long.parseLong(call[1]);
            steps = call[0].equals("count") ? new TreeMap<>() : null;
            total = doubt = 0;
            Stored348.charge();
            if (call[0].equals("sample")) {
                cost.append(most + "." + doubtedLine + "." + unknownLine + costliest + ",");
                most = costliestTotal = mostDoubt = doubtedLine = 0;
            } else if (!Tester348.isRight(Tester348.make(call), call[4])) return;
            most = Math.max(most, total + doubt);
            if (total <= costliestTotal) continue;
            costliestTotal = total;
            costliest = steps.toString().replaceAll("\\D+", ".").replaceAll(".$", "");
        }
    }
}
