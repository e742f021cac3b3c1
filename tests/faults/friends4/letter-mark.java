// The letter X marks a cleared cell, although X is a legal tile.
class Solution {
    public int solution(int m, int n, String[] board) {
        StringBuilder[] lines = new StringBuilder[n];
        for (int c = 0; c < n; c++) {
            lines[c] = new StringBuilder();
            for (String row : board) lines[c].append(row.charAt(c));
        }
        int answer = 0;
        while (true) {
            boolean[][] pop = new boolean[n][m];
            for (int c = 0; c < n - 1; c++) {
                for (int r = 0; r < m - 1; r++) {
                    char t = lines[c].charAt(r);
                    if (t == 'X') continue; // fault
                    if (lines[c].charAt(r + 1) == t && lines[c + 1].charAt(r) == t && lines[c + 1].charAt(r + 1) == t) {
                        pop[c][r] = pop[c][r + 1] = pop[c + 1][r] = pop[c + 1][r + 1] = true;
                    }
                }
            }
            int before = answer;
            for (int c = 0; c < n; c++) {
                for (int r = 0; r < m; r++) {
                    if (!pop[c][r]) continue;
                    lines[c].deleteCharAt(r).insert(0, 'X'); // fault
                    answer++;
                }
            }
            if (answer == before) return answer;
        }
    }
}
