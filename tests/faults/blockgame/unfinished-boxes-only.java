// The draft works out each piece's bounding box and goes no further.
import java.util.*;

class Solution {
    public int solution(int[][] board) {
        int answer = 0;
        Map<Integer, int[]> boxes = new HashMap<>();
        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board.length; j++) {
                if (board[i][j] == 0) continue;
                boxes.putIfAbsent(board[i][j], new int[] {i, j, i, j});
                int[] box = boxes.get(board[i][j]);
                box[1] = Math.min(box[1], j);
                box[2] = Math.max(box[2], i);
                box[3] = Math.max(box[3], j);
            }
        }
        System.out.println(boxes.size());
        return answer;
    }
}
