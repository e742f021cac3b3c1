package blockstep_host;

/** What a mutant calls at each turn of a loop, and at each call. */
public final class Turns {
    private static final Error SPENT = new Error("Too many turns.");
    private static int left;
    private static long deadline;

    private Turns() {}

    static void allow(int turns, int milliseconds) {
        left = turns;
        deadline = System.nanoTime() + milliseconds * 1_000_000L;
    }

    /** The clock stops a list that doubles at each turn. */
    public static void take() {
        if (--left < 0 || System.nanoTime() > deadline)
            throw SPENT;
    }
}
