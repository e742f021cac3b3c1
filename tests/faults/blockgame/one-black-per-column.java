// Only one black block is dropped on each column, so an upright piece, which needs two, never goes.
class Solution {
    int n;

    public int solution(int[][] board) {
        n = board.length;
        int answer = 0;
        while (true) {
            int[][] copy = new int[n][];
            for (int i = 0; i < n; i++) copy[i] = board[i].clone();
            for (int j = 0; j < n; j++) {
                dropBlack(copy, j); // fault
            }
            int count = remove(board, copy, 2, 3) + remove(board, copy, 3, 2);
            if (count == 0) return answer;
            answer += count;
        }
    }

    void dropBlack(int[][] copy, int j) {
        int i = 0;
        while (i < n && copy[i][j] == 0) i++;
        if (i > 0) copy[i - 1][j] = -1;
    }

    int remove(int[][] board, int[][] copy, int h, int w) {
        int count = 0;
        for (int i = 0; i + h <= n; i++) {
            for (int j = 0; j + w <= n; j++) {
                int id = copy[i + h - 1][j], same = 0, black = 0;
                for (int k = 0; k < 6; k++) {
                    int v = copy[i + k / w][j + k % w];
                    if (v == -1) black++;
                    else if (v > 0 && v == id) same++;
                }
                if (same != 4 || black != 2) continue;
                for (int k = 0; k < 6; k++) board[i + k / w][j + k % w] = 0;
                count++;
            }
        }
        return count;
    }
}
