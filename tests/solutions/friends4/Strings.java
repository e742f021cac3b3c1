class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0, cleared;
        do {
            boolean hit[][] = new boolean[m][n];
            for (int r = 0; r < m - 1; r++)
                for (int c = 0; c < n - 1; c++) {
                    char tile = board[r].charAt(c);
                    if (tile == ' ') continue;
                    else if (board[r].charAt(c + 1) == tile && board[r + 1].charAt(c) == tile && board[r + 1].charAt(c + 1) == tile)
                        hit[r][c] = hit[r][c + 1] = hit[r + 1][c] = hit[r + 1][c + 1] = true;
                }
            cleared = 0;
            for (int r = 0; r < m; r++) {
                for (int c = 0; c < n; c++) {
                    if (!hit[r][c]) continue;
                    cleared++;
                    board[r] = put(board[r], c, ' ');
                }
            }
            for (int c = 0; c < n; c++) {
                for (int r = m - 1, floor = m - 1; r >= 0; r--) {
                    char tile = board[r].charAt(c);
                    if (tile == ' ') continue;
                    board[r] = put(board[r], c, ' ');
                    board[floor] = put(board[floor], c, tile);
                    floor--;
                }
            }
            answer += cleared;
        } while (cleared > 0);
        return answer;
    }

    String put(String row, int at, char tile) {
        return row.substring(0, at) + tile + row.substring(at + 1);
    }
}
