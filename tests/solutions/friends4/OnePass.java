package kakao.friends;

// 한글 주석. The count is static and never reset, as in many real solutions.
public class Solution {
    static int answer;

    public static void main(String[] arguments) {
        System.out.println(solution(2, 2, new String[] {"AA", "AA"}));
    }

    public static int solution(int m, int n, String[] board) {
        char[][] grid = new char[m][];
        for (int r = 0; r < m; r++) grid[r] = board[r].toCharArray();
        /* mistake */
        for (int before = -1; before != answer; ) {
            before = answer;
            boolean[][] hit = new boolean[m][n];
            for (int r = 1; r < m; r++) {
                for (int c = 1; c < n; c++) {
                    char tile = grid[r][c];
                    if (tile != 0 && tile == grid[r - 1][c] && tile == grid[r][c - 1] && tile == grid[r - 1][c - 1]) {
                        hit[r][c] = hit[r - 1][c] = hit[r][c - 1] = hit[r - 1][c - 1] = true;
                    }
                }
            }
            for (int c = 0; c < n; c++) {
                int floor = m - 1;
                for (int r = m - 1; r >= 0; r--) {
                    if (hit[r][c]) answer++;
                    else grid[floor--][c] = grid[r][c];
                }
                while (floor >= 0) grid[floor--][c] = 0;
            }
            System.out.println(answer);
        }
        return answer;
    }
}
