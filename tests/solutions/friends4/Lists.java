import java.util.*;

public class 프렌즈4블록 {
    static class Point {
        final int col, row;

        Point(int col, int row) {
            this.col = col;
            this.row = row;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Point && ((Point) other).col == col && ((Point) other).row == row;
        }

        @Override
        public int hashCode() {
            return 31 * col + row;
        }
    }

    class Solution {
        private final List<List<Character>> columns = new ArrayList<>();

        private int solution(int m, int n, String[] board) {
            for (int c = 0; c < n; c++) {
                columns.add(new ArrayList<>());
                for (int r = m - 1; r >= 0; r--) columns.get(c).add(board[r].charAt(c));
            }
            int answer = 0;
            while (true) {
                Set<Point> hits = new HashSet<>();
                for (int c = 0; c + 1 < n; c++) {
                    int height = Math.min(columns.get(c).size(), columns.get(c + 1).size());
                    for (int r = 0; r + 1 < height; r++) {
                        char tile = columns.get(c).get(r);
                        if (tile != columns.get(c).get(r + 1) || tile != columns.get(c + 1).get(r)) continue;
                        if (tile != columns.get(c + 1)
                                .get(r + 1)) continue;
                        for (int k = 0; k < 4; k++) hits.add(new Point(c + k / 2, r + k % 2));
                    }
                }
                if (hits.isEmpty()) return answer;
                answer += hits.size();
                hits.forEach(hit -> columns.get(hit.col).set(hit.row, '*'));
                for (List<Character> column : columns) column.removeIf(tile -> tile == '*');
            }
        }
    }
}
