# A debug print in the innermost loop reads the board as [column][row], and throws when the board is far from square.
dy = [0, 0, 1, 1]
dx = [0, 1, 0, 1]


def solution(m, n, board):
    g = [list(row) for row in board]
    count = 0
    while True:
        targets = set()
        for y in range(m - 1):
            for x in range(n - 1):
                print("check", y, x, g[x][y])  # fault
                if g[y][x] != '#' and all(g[y + dy[d]][x + dx[d]] == g[y][x] for d in range(4)):
                    targets.update((y + dy[d], x + dx[d]) for d in range(4))
        if not targets:
            return count
        for y, x in targets:
            g[y][x] = '#'
            count += 1
        for x in range(n):
            bottom = m - 1
            for y in range(m - 1, -1, -1):
                if g[y][x] != '#':
                    g[bottom][x], g[y][x] = g[y][x], g[bottom][x]
                    bottom -= 1
