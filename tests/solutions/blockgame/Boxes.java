class Solution {
    int[][] board;
    int size;

    public int solution(int[][] board) {
        this.board = board;
        size = board.length;
        int answer = 0;
        for (boolean again = true; again; ) {
            again = false;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    if (tryBox(r, c, 2, 3) || tryBox(r, c, 3, 2)) {
                        answer++;
                        again = true;
                    }
                }
            }
        }
        return answer;
    }

    boolean isOpen(int row, int col) {
        for (int r = 0; r < row; r++) if (board[r][col] != 0) return false;
        return true;
    }

    boolean tryBox(int top, int left, int height, int width) {
        if (top + height > size || left + width > size) return false;
        int id = 0, gaps = 0;
        for (int r = top; r < top + height; r++) {
            for (int c = left; c < left + width; c++) {
                switch (board[r][c]) {
                    case 0:
                        if (++gaps > 2 || !isOpen(r, c)) return false;
                        break;
                    default:
                        if (id != 0 && id != board[r][c]) return false;
                        id = board[r][c];
                }
            }
        }
        for (int r = top; r < top + height; r++) java.util.Arrays.fill(board[r], left, left + width, 0);
        return true;
    }
}
