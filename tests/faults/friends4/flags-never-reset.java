// The flags of one round are kept for the next, so tiles that fall onto flagged cells are cleared too.
class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();
        boolean[][] visited = new boolean[m][n]; // fault
        int answer = 0;
        while (true) { // fault
            boolean found = false; // fault
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    char c = map[i][j];
                    if (c != ' ' && c == map[i][j + 1] && c == map[i + 1][j] && c == map[i + 1][j + 1]) {
                        visited[i][j] = visited[i][j + 1] = true;
                        visited[i + 1][j] = visited[i + 1][j + 1] = true;
                        found = true;
                    }
                }
            }
            if (!found) break;
            for (int j = 0; j < n; j++) {
                int bottom = m - 1;
                for (int i = m - 1; i >= 0; i--) {
                    if (map[i][j] == ' ') continue;
                    if (visited[i][j]) answer++;
                    else map[bottom--][j] = map[i][j];
                }
                for (; bottom >= 0; bottom--) map[bottom][j] = ' ';
            }
        }
        return answer;
    }
}
