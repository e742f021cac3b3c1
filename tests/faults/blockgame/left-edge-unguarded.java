// A shape's cells are checked against the right and bottom edges but not the left, so column -1 is read.
class Solution {
    static final int[][][] TYPES = {
        {{1, 0}, {1, 1}, {1, 2}, {0, 1}, {0, 2}},
        {{1, 0}, {2, 0}, {2, 1}, {0, 1}, {1, 1}},
        {{1, 0}, {2, 0}, {2, -1}, {0, -1}, {1, -1}},
        {{1, 0}, {1, 1}, {1, -1}, {0, -1}, {0, 1}},
        {{1, 0}, {1, -1}, {1, -2}, {0, -1}, {0, -2}},
    };

    static boolean fits(int[][] board, int y, int x, int[][] type) {
        for (int k = 0; k < 5; k++) {
            int ny = y + type[k][0];
            int nx = x + type[k][1];
            if (ny >= board.length || nx >= board.length) return false; // fault
            if (k < 3) {
                if (board[ny][nx] != board[y][x]) return false;
            } else {
                for (int t = 0; t <= ny; t++) if (board[t][nx] != 0) return false;
            }
        }
        return true;
    }

    public int solution(int[][] board) {
        int answer = 0;
        boolean repeat = true;
        while (repeat) {
            repeat = false;
            for (int y = 0; y < board.length; y++) {
                for (int x = 0; x < board.length; x++) {
                    for (int[][] type : TYPES) {
                        if (board[y][x] == 0 || !fits(board, y, x, type)) continue;
                        board[y][x] = 0;
                        for (int[] d : type) board[y + d[0]][x + d[1]] = 0;
                        answer++;
                        repeat = true;
                    }
                }
            }
        }
        return answer;
    }
}
