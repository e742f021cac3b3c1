// The look upwards for a tile to pull down stops before row 0, so the top row never falls.
import java.util.ArrayList;

class Solution {
    int[][] cell;

    public int solution(int m, int n, String[] board) {
        cell = new int[m][];
        for (int i = 0; i < m; i++) cell[i] = board[i].chars().toArray();
        int count = 0;
        while (true) {
            ArrayList<int[]> list = new ArrayList<>();
            for (int i = 1; i < m; i++)
                for (int j = 1; j < n; j++)
                    if (cell[i][j] > 0 && cell[i][j] == cell[i - 1][j] && cell[i][j] == cell[i][j - 1] && cell[i][j] == cell[i - 1][j - 1])
                        list.add(new int[] {i, j});
            if (list.size() == 0) return count;
            for (int[] p : list)
                count += take(p[0], p[1]) + take(p[0] - 1, p[1]) + take(p[0], p[1] - 1) + take(p[0] - 1, p[1] - 1);
            for (int i = m - 1; i > 0; i--)
                for (int j = 0; j < n; j++)
                    if (cell[i][j] == 0) pull(i, j);
        }
    }

    int take(int i, int j) {
        int was = cell[i][j];
        cell[i][j] = 0;
        return was == 0 ? 0 : 1;
    }

    void pull(int i, int j) {
        for (int k = i - 1; k > 0; k--) { // fault
            if (cell[k][j] != 0) {
                cell[i][j] = cell[k][j];
                cell[k][j] = 0;
                return;
            }
        }
    }
}
