# The board that the fall returns is thrown away, so no tile ever falls.
from itertools import product


def fallen(grid):
    cols = [sorted(col, key=bool) for col in zip(*grid)]
    return [list(row) for row in zip(*cols)]


def solution(m, n, board):
    grid = [[*row] for row in board]
    cleared = 0
    while True:
        marks = set()
        for r, c in product(range(m - 1), range(n - 1)):
            box = list(product((r, r + 1), (c, c + 1)))
            if grid[r][c] and all(grid[a][b] == grid[r][c] for a, b in box):
                marks.update(box)
        if not marks:
            return cleared
        for r, c in marks:
            grid[r][c] = None
        cleared += len(marks)
        fallen(grid)  # fault
