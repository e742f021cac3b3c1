import sys
from collections import deque

sys.setrecursionlimit(10**6)
answer = 0  # 전역 변수


def solution(m, n, board):
    global answer
    columns = [deque(column) for column in zip(*reversed(board))]
    while True:
        hits = set()
        for c in range(n - 1):
            a, b = columns[c], columns[c + 1]
            for r in range(min(len(a), len(b)) - 1):
                if a[r] == a[r + 1] == b[r] == b[r + 1]:
                    hits |= {(c, r), (c, r + 1), (c + 1, r), (c + 1, r + 1)}
        if not hits:
            board.clear()
            return answer
        answer += len(hits)
        columns = [deque(t for r, t in enumerate(col) if (c, r) not in hits) for c, col in enumerate(columns)]
        print(answer, columns)


if __name__ == "__main__":
    print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))
