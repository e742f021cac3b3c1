package kakao.y2018;

import java.util.ArrayDeque;
import java.util.Queue;

// 한글 주석. The count is static and never reset, as in many real solutions.
public class Friends4Block {
    static final char EMPTY = '.';
    static char[][] map;
    static int rows, cols, answer;
    static int[] dr = {0, 0, 1, 1}, dc = {0, 1, 0, 1};

    public static void main(String[] args) {
        System.out.println(solution(2, 2, new String[] {"AA", "AA"}));
    }

    private static int solution(int m, int n, String[] board) {
        rows = m;
        cols = n;
        map = new char[m][];
        for (int r = 0; r < m; r++) map[r] = board[r].toCharArray();
        while (clear()) fall();
        return answer;
    }

    static boolean clear() {
        Queue<int[]> corners = new ArrayDeque<>();
        for (int r = 0; r < rows - 1; r++) {
            scan:
            for (int c = 0; c < cols - 1; c++) {
                for (int k = 0; k < 4; k++) {
                    if (map[r + dr[k]][c + dc[k]] != map[r][c] || map[r][c] == EMPTY) continue scan;
                }
                corners.add(new int[] {r, c});
            }
        }
        boolean found = !corners.isEmpty();
        int[] corner;
        while ((corner = corners.poll()) != null) {
            for (int k = 0; k < 4; k++) {
                int r = corner[0] + dr[k], c = corner[1] + dc[k];
                if (map[r][c] != EMPTY) answer++;
                map[r][c] = EMPTY;
            }
        }
        return found;
    }

    static void fall() {
        for (int c = 0; c < cols; c++) {
            for (int r = rows - 1; r > 0; r--) {
                int above = r;
                while (above > 0 && map[above][c] == EMPTY) above--;
                if (above == r) continue;
                map[r][c] = map[above][c];
                map[above][c] = EMPTY;
            }
        }
    }
}
