// Matched tiles are put in lower case and the fall never blanks those left at the top of a column, so they are counted again.
class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] b = new char[m][];
        for (int i = 0; i < m; i++) b[i] = board[i].toCharArray();
        int answer = 0;
        while (mark(b, m, n)) {
            for (int j = 0; j < n; j++) {
                int to = m - 1;
                for (int i = m - 1; i >= 0; i--) { // fault
                    char ch = b[i][j];
                    if (Character.isLowerCase(ch)) { // fault
                        answer++; // fault
                    } else if (ch != '.') { // fault
                        b[i][j] = '.';
                        b[to--][j] = ch;
                    }
                }
            }
        }
        return answer;
    }

    private boolean mark(char[][] b, int m, int n) {
        boolean any = false;
        for (int i = 0; i < m - 1; i++) {
            for (int j = 0; j < n - 1; j++) {
                if (!Character.isUpperCase(b[i + 1][j + 1])) continue;
                String four = "" + b[i][j] + b[i][j + 1] + b[i + 1][j] + b[i + 1][j + 1];
                char low = Character.toLowerCase(b[i + 1][j + 1]);
                if (!four.equalsIgnoreCase(String.valueOf(low).repeat(4))) continue;
                b[i][j] = b[i][j + 1] = b[i + 1][j] = b[i + 1][j + 1] = low;
                any = true;
            }
        }
        return any;
    }
}
