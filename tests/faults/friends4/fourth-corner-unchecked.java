// The test for a square leaves out its bottom right cell, so three tiles in an L are enough.
class Solution {
    static final int[] DR = {0, 0, 1, 1};
    static final int[] DC = {0, 1, 0, 1};

    boolean isSquare(char[][] g, int r, int c) {
        for (int d = 1; d < 3; d++) { // fault
            if (g[r + DR[d]][c + DC[d]] != g[r][c]) return false;
        }
        return g[r][c] != '\0';
    }

    int play(char[][] g, int m, int n) {
        boolean[][] out = new boolean[m][n];
        for (int r = 0; r < m - 1; r++)
            for (int c = 0; c < n - 1; c++)
                if (isSquare(g, r, c))
                    for (int d = 0; d < 4; d++) out[r + DR[d]][c + DC[d]] = true;
        char[][] next = new char[m][n];
        int gone = 0;
        for (int c = 0; c < n; c++) {
            int shift = 0;
            for (int r = m - 1; r >= 0; r--) {
                if (out[r][c]) shift++;
                else next[r + shift][c] = g[r][c];
            }
            gone += shift;
        }
        return gone == 0 ? 0 : gone + play(next, m, n);
    }

    public int solution(int m, int n, String[] board) {
        char[][] g = new char[m][];
        for (int r = 0; r < m; r++) g[r] = board[r].toCharArray();
        return play(g, m, n);
    }
}
