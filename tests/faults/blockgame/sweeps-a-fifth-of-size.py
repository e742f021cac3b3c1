# The pieces are tried a number of times worked out from the board's size, and not until nothing changes.
from collections import defaultdict


def solution(board):
    size = len(board)
    blocks = defaultdict(list)
    for r, row in enumerate(board):
        for c, v in enumerate(row):
            if v:
                blocks[v].append((r, c))
    start = len(blocks)

    for _ in range(size // 5 + 1):  # fault
        for v in list(blocks):
            rs, cs = zip(*blocks[v])
            need = [(r, c) for r in range(min(rs), max(rs) + 1)
                    for c in range(min(cs), max(cs) + 1) if board[r][c] != v]
            if any(board[k][c] for r, c in need for k in range(r + 1)):
                continue
            for r, c in blocks.pop(v):
                board[r][c] = 0
    return start - len(blocks)
