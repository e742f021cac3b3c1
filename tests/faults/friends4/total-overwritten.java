// Each round's count replaces the total and is not added to it.
import java.util.*;

class Solution {
    public int solution(int m, int n, String[] board) {
        String[][] table = Arrays.stream(board).map(s -> s.split("")).toArray(String[][]::new);
        int answer = 0;
        for (Set<Integer> hits = search(table); !hits.isEmpty(); hits = search(table)) {
            answer = hits.size(); // fault
            for (int x = 0; x < n; x++) {
                Deque<String> stack = new ArrayDeque<>();
                for (int y = 0; y < m; y++) {
                    if (table[y][x] != null && !hits.contains(y * n + x)) stack.push(table[y][x]);
                }
                for (int y = m - 1; y >= 0; y--) table[y][x] = stack.poll();
            }
        }
        return answer;
    }

    private Set<Integer> search(String[][] table) {
        Set<Integer> hits = new HashSet<>();
        int n = table[0].length;
        for (int y = 0; y < table.length - 1; y++) {
            for (int x = 0; x < n - 1; x++) {
                String s = table[y][x];
                if (s != null && s.equals(table[y][x + 1]) && s.equals(table[y + 1][x]) && s.equals(table[y + 1][x + 1])) {
                    Collections.addAll(hits, y * n + x, y * n + x + 1, (y + 1) * n + x, (y + 1) * n + x + 1);
                }
            }
        }
        return hits;
    }
}
