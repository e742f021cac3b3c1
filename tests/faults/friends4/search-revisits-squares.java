// The search from a square never checks where it has been, so it takes exponential time on a large area of one letter.
class Solution {
    static char[][] grid;
    static boolean[][] corner;

    static void dfs(int r, int c) {
        if (r + 1 >= grid.length || c + 1 >= grid[0].length) return; // fault
        char t = grid[r][c]; // fault
        if (t == 0 || grid[r][c + 1] != t || grid[r + 1][c] != t || grid[r + 1][c + 1] != t) return;
        corner[r][c] = true;
        dfs(r, c + 1); // fault
        dfs(r + 1, c); // fault
        dfs(r + 1, c + 1); // fault
    }

    public int solution(int m, int n, String[] board) {
        grid = new char[m][];
        for (int r = 0; r < m; r++) grid[r] = board[r].toCharArray();
        int answer = 0, last = -1;
        while (last != answer) {
            last = answer;
            corner = new boolean[m][n];
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++)
                    if (!corner[r][c]) dfs(r, c);
            for (int r = 0; r < m; r++) {
                for (int c = 0; c < n; c++) {
                    int up = Math.max(r - 1, 0), left = Math.max(c - 1, 0);
                    if (!(corner[r][c] || corner[up][c] || corner[r][left] || corner[up][left])) continue;
                    answer++;
                    for (int k = r; k > 0; k--) grid[k][c] = grid[k - 1][c];
                    grid[0][c] = 0;
                }
            }
        }
        return answer;
    }
}
