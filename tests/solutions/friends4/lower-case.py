# A global, upside down; small letters mark a square; a column is emptied and filled again.
# upright: grid[::-1]
from collections import deque

grid = []


def solution(m, n, board):
    global grid
    grid = [list(row) for row in board[::-1]]
    answer = 0
    before = -1
    while before != answer:
        before = answer
        for r in range(m - 1):
            for c in range(n - 1):
                square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                if grid[r][c] != " " and len({grid[y][x].upper() for y, x in square}) == 1:
                    for y, x in square:
                        grid[y][x] = grid[y][x].lower()
        for c in range(n):
            queue = deque()
            for r in range(m):
                if grid[r][c].islower():
                    answer += 1
                elif grid[r][c] != " ":
                    queue.append(grid[r][c])
                grid[r][c] = " "
            for r in range(len(queue)):
                grid[r][c] = queue.popleft()
    return answer
