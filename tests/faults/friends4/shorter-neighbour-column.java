// The scan goes by the height of the left column alone, and reads past the end of a shorter right one.
import java.util.*;

class Solution {
    public int solution(int m, int n, String[] board) {
        List<List<Character>> piles = new ArrayList<>();
        for (int x = 0; x < n; x++) {
            piles.add(new ArrayList<>());
            for (int y = m - 1; y >= 0; y--) piles.get(x).add(board[y].charAt(x));
        }
        int total = 0;
        while (true) {
            TreeSet<Integer> marked = new TreeSet<>();
            for (int x = 0; x + 1 < n; x++) {
                List<Character> left = piles.get(x);
                List<Character> right = piles.get(x + 1);
                for (int y = 0; y + 1 < left.size(); y++) { // fault
                    char t = left.get(y);
                    if (t == left.get(y + 1) && t == right.get(y) && t == right.get(y + 1)) {
                        int key = x * 100 + y;
                        marked.addAll(List.of(key, key + 1, key + 100, key + 101));
                    }
                }
            }
            if (marked.isEmpty()) return total;
            total += marked.size();
            for (int key : marked.descendingSet()) piles.get(key / 100).remove(key % 100);
        }
    }
}
