# The look down to a gap stops short of the gap itself, so a gap that holds another piece's cell passes as open.
from collections import deque


def collect(board, sr, sc):
    n = len(board)
    cells = {(sr, sc)}
    q = deque(cells)
    while q:
        r, c = q.popleft()
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in cells and board[nr][nc] == board[sr][sc]:
                cells.add((nr, nc))
                q.append((nr, nc))
    return cells


def reachable(board, r, c):
    for i in range(r):  # fault
        if board[i][c] != 0:
            return False
    return True


def solution(board):
    n = len(board)
    for r in range(n):
        for c in range(n):
            if board[r][c] == 0:
                continue
            cells = collect(board, r, c)
            box = {(y, x) for y, _ in cells for _, x in cells}
            if all(reachable(board, y, x) for y, x in box - cells):
                for y, x in cells:
                    board[y][x] = 0
                return 1 + solution(board)
    return 0
