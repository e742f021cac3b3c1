#include <string>
#include <vector>
using namespace std;

// 한글 주석. `index` and `time` are also functions of the C library.
int index, time;
bool hit[30][30];

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    for (time = 1; time;) {
        time = 0;
        for (int r = 0; r < m - 1; r++) {
            for (int c = 0; c < n - 1; c++) {
                char tile = board[r][c];
                if (tile != ' ' && tile == board[r][c + 1] && tile == board[r + 1][c] && tile == board[r + 1][c + 1])
                    hit[r][c] = hit[r][c + 1] = hit[r + 1][c] = hit[r + 1][c + 1] = true;
            }
        }
        for (int c = 0; c < n; c++) {
            index = m - 1;
            for (int r = m - 1; r >= 0; r--) {
                if (hit[r][c]) time++;
                else board[index--][c] = board[r][c];
                hit[r][c] = false;
            }
            while (index >= 0) board[index--][c] = ' ';
        }
        answer += time;
    }
    return answer;
}
