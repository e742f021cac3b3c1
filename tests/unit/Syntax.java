// Not a solution: Java that a careless rewriting would break.
import java.util.*;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

@SuppressWarnings(value = "unchecked")
class Solution {
    enum Side {
        LEFT(-1), RIGHT(1) {};

        final int step;

        Side(int step) { this.step = step; }
    }

    interface Limits { int MOST = 3; int[] STEPS = {1, 2}; }

    static class Point extends Object {
        final int row, col;

        Point() { this(1, 2); }

        Point(int row, int col) { super(); this.row = row; this.col = col; }

        @Override
        public String toString() { throw new AssertionError("A recorder must not call this."); }
    }

    static final boolean ALWAYS = true;
    static final int[][] DIRECTIONS;
    private int total = 7, calls;

    static { DIRECTIONS = new int[][] {{0, 1}, {1, 0}}; }

    static <T extends Comparable<T>> T larger(T one, T other) throws java.io.IOException {
        return one.compareTo(other) > 0 ? one : other; // runs
    }

    int forever() {
        while (ALWAYS) if (++calls > Limits.MOST) return calls; // runs
    }

    int alsoForever() {
        for (;;) { // runs
            do { if (calls-- < 0) return calls; } while (1 == 1); // runs
        }
    }

    public int solution(final int m, int n, String... board) throws Exception {
        char letter = 'A'; letter++; // runs
        byte small = 1; small += 1; // runs
        Integer boxed = 2; boxed++; // runs
        final int one = 1; // runs
        int late, i, j;
        Point point = new Point(); // runs
        Side side = Side.LEFT; // runs
        for (i = 0, j = 3; (late = i + j) > 9 || i < j; i++, j--); // runs
        switch (late) { // runs
            case one: total = 0; // never runs
            case 3: int inner = late; total += inner; // runs
            default:
        }
        outer:
        for (int[] direction : DIRECTIONS) // runs
            for (int step : direction) if (step == 0) continue outer; else total += direction[step]; // runs
        int[][][] cube = new int[2][2][2]; // runs
        cube[i = 1][cube[0][0][0]++][(int) 1L] += DIRECTIONS[0] /* across */ [ // runs
            1];
        List<List<Integer>> lists = new ArrayList<>(Arrays.asList(new ArrayList<>(Arrays.asList(5, 1, 0)))); // runs
        lists.get(0).remove(Integer.valueOf(1)); // runs
        total += lists.get(0).remove(0) + lists.remove(0).get(0); // runs
        List<Integer> view = lists.isEmpty() ? new ArrayList<>(Arrays.asList(1, 2)) : null; // runs
        List<Integer> stale = view.subList(0, 1); // runs
        view.add(3); // runs
        StringBuilder[] rows = {new StringBuilder("xy")}; // runs
        rows[0].setCharAt(0, 'z'); // runs
        IntUnaryOperator twice = value -> {
            return 2 * value; // runs
        };
        IntStream.range(0, 2).map(twice).forEach(value -> total += value); // runs
        Runnable anonymous = new Runnable() {
            int own;

            public void run() { own++; total += own; } // runs
        };
        anonymous.run(); // runs
        try (Scanner words = new Scanner("4")) {
            total += words.nextInt() / cube[1][1][1]; // runs
        } catch (ArithmeticException | NullPointerException expected) {
            total += larger(forever(), alsoForever()); // runs
        } finally {
            synchronized (this) { total += m; } // runs
        }
        System.out.println("합계 " + total + letter + small + boxed + i + Arrays.deepToString(cube) + rows[0]); // runs
        return total + board[0].charAt(0); // runs
    }
}
