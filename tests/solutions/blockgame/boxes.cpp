#include <iostream>
#include <vector>
#define endl "\n"
using namespace std;

// 한글 주석. The count is global and never reset, as in many real solutions.
int answer;

bool tryBox(vector<vector<int>>& board, int top, int left, int rows, int cols) {
    int id = 0, gaps = 0, n = board.size();
    if (top + rows > n || left + cols > n) return false;
    for (int r = top; r < top + rows; r++) {
        for (int c = left; c < left + cols; c++) {
            if (board[r][c] && id && board[r][c] != id) return false;
            if (board[r][c]) id = board[r][c];
            else if (++gaps > 2) return false;
            for (int y = 0; y < r && !board[r][c]; y++) if (board[y][c]) return false;
        }
    }
    for (int r = top; r < top + rows; r++) for (int c = left; c < left + cols; c++) board[r][c] = 0;
    return true;
}

static int solution(vector<vector<int>> board) {
    /* mistake */
    for (int before = -1; before != answer;) {
        before = answer;
        for (size_t r = 0; r < board.size(); r++) {
            for (size_t c = 0; c < board.size(); c++) answer += tryBox(board, r, c, 2, 3) || tryBox(board, r, c, 3, 2);
        }
        cout << answer << endl;
    }
    return answer;
}

int main() { cout << solution({{1, 0, 0}, {1, 1, 1}, {0, 0, 0}}); }
