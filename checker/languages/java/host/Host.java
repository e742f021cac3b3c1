package blockstep_host;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs the solution once for each line of its input: `[task, arguments, ...]`. */
final class Host {
    private static final int STACK_BYTES = 16 << 20;
    private static final int MOST_FRAMES = 12;
    private static final int LONGEST_TEXT = 300;

    private final Console console;
    private volatile Thread running;

    private Host(Console console) {
        this.console = console;
    }

    /** Its arguments are how much of a run's output is shown, and how much is a flood. */
    public static void main(String[] arguments) throws Exception {
        Host host =
            new Host(new Console(Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1])));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Runtime.getRuntime().addShutdownHook(new Thread(host::reportExit));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<?> request = (List<?>) Json.read(line);
            host.run(request);
        }
        Runtime.getRuntime().halt(0);
    }

    private void run(List<?> request) throws Exception {
        console.giveStreams();
        running = new Thread(null, () -> finish(attempt(request)), "solution", STACK_BYTES);
        running.start();
        running.join();
        running = null;
    }

    private Map<String, Object> attempt(List<?> request) {
        Object task = request.get(0);
        List<?> arguments = (List<?>) request.get(1);
        if (task.equals("start"))
            return returned(null);
        try {
            if (task.equals("build"))
                return Json.object(
                    "kind", "value", "text", String.join(" ", Mutants.build(arguments)));
            Program program = programFor(request);
            List<Method> methods = program.solutions(arguments);
            if (methods.size() != 1) {
                String classes = methods.stream()
                                     .map(method -> method.getDeclaringClass().getName())
                                     .collect(Collectors.joining(", "));
                return Json.object(
                    "kind", methods.isEmpty() ? "missing" : "ambiguous", "text", classes);
            }
            Method solution = methods.get(0);
            if (task.equals("record"))
                Recorder.start((List<?>) request.get(2));
            Object receiver = program.receiverOf(solution);
            return returned(task.equals("load")
                    ? null
                    : solution.invoke(receiver, Program.fit(arguments, solution)));
        } catch (Throwable thrown) {
            Throwable cause = thrown;
            while (isWrapper(cause) && cause.getCause() != null) cause = cause.getCause();
            Recorder.endWhereThrown(cause);
            if (console.wasRead)
                return failure("input", "System.in", cause.getStackTrace());
            if (cause instanceof Guard.Refused)
                return failure("unsafe", cause.getMessage(), cause.getStackTrace());
            String kind = cause instanceof OutOfMemoryError ? "memory" : "threw";
            return failure(kind, cause.toString(), cause.getStackTrace());
        }
    }

    private static Program programFor(List<?> request) throws Exception {
        Object task = request.get(0);
        if (!task.equals("mutant"))
            return new Program(task.equals("record") ? Compile.RECORDED : Compile.PLAIN);
        Turns.allow((Integer) request.get(3), (Integer) request.get(4));
        return new Program(request.get(2) + ".classes");
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    }

    private static Map<String, Object> returned(Object value) {
        Map<String, Object> result = Json.object("kind", "value", "text",
            shortened(value instanceof String ? "\"" + value + "\"" : "" + value));
        if (value instanceof Integer || value instanceof Long || value instanceof Short)
            result.put("number", value);
        return result;
    }

    private static Map<String, Object> failure(
        String kind, String text, StackTraceElement[] stack) {
        List<StackTraceElement> own =
            Arrays.stream(stack)
                .filter(frame -> Compile.SOURCE.equals(frame.getFileName()))
                .limit(MOST_FRAMES)
                .collect(Collectors.toList());
        Map<String, Object> result = Json.object("kind", kind, "text", shortened(text));
        if (own.isEmpty())
            return result;
        result.put("line", own.get(0).getLineNumber());
        result.put("trace",
            shortened(text)
                + own.stream().map(frame -> "\n    at " + frame).collect(Collectors.joining()));
        return result;
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }

    /** The thread that called System.exit waits in that call until this is over. */
    private void reportExit() {
        if (running == null)
            return;
        Map<String, Object> result = failure("exit", "System.exit", running.getStackTrace());
        result.put("isLast", true);
        finish(result);
    }

    private void finish(Map<String, Object> outcome) {
        Map<String, Object> result = console.hasFlooded()
            ? Json.object("kind", "flood", "text", "", "isLast", outcome.get("isLast"))
            : outcome;
        Recorder.addCostliest(result);
        Map<String, Object> recording = Recorder.finish();
        if (recording != null)
            result.put("recording", recording);
        console.reply(result);
    }
}
