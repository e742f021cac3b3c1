# The fall writes to row `idx`, a name that does not exist, and throws as soon as a tile has to move.
def is_block(table, r, c):
    v = table[r][c]
    return v > 0 and table[r][c + 1] == v and table[r + 1][c] == v and table[r + 1][c + 1] == v


def pull_down(table, c):
    for r in range(len(table) - 2, -1, -1):
        dest = r
        while dest + 1 < len(table) and table[dest + 1][c] == 0:
            dest += 1
        if dest != r and table[r][c]:
            table[idx][c] = table[r][c]  # fault
            table[r][c] = 0


def solution(m, n, board):
    table = [[ord(ch) - 64 for ch in s] for s in board]
    while True:
        todo = [(r, c) for r in range(m - 1) for c in range(n - 1) if is_block(table, r, c)]
        if not todo:
            break
        for r, c in todo:
            table[r][c] = table[r][c + 1] = table[r + 1][c] = table[r + 1][c + 1] = 0
        for c in range(n):
            pull_down(table, c)
    return sum(v == 0 for row in table for v in row)
