// Ids are compared as Integer objects with ==, which fails for ids above 127.
import java.util.*;

class Solution {
    public int solution(int[][] board) {
        int answer = 0;
        while (removeOne(board, 2, 3) || removeOne(board, 3, 2)) answer++;
        return answer;
    }

    private boolean removeOne(int[][] board, int rows, int cols) {
        for (int y = 0; y <= board.length - rows; y++) {
            for (int x = 0; x <= board.length - cols; x++) {
                List<Integer> covered = new ArrayList<>();
                for (int r = y; r < y + rows; r++)
                    for (int c = x; c < x + cols; c++)
                        if (!fillable(board, r, c)) covered.add(board[r][c]);
                if (covered.size() != 4 || covered.contains(0)) continue;
                boolean same = true;
                for (int k = 1; k < 4; k++) {
                    same &= covered.get(k) == covered.get(0); // fault
                }
                if (same) {
                    for (int r = y; r < y + rows; r++) Arrays.fill(board[r], x, x + cols, 0);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean fillable(int[][] board, int r, int c) {
        while (r >= 0 && board[r][c] == 0) r--;
        return r < 0;
    }
}
