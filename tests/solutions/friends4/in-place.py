# Lists of lists, changed in place; a set of cells; gravity by swaps.
# upright: grid
def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        hits = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if grid[r][c] != 0 and grid[r][c] == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                    hits |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not hits:
            return answer
        answer += len(hits)
        for r, c in sorted(hits):
            grid[r][c] = 0
        for c in range(n):
            for _ in range(m):
                for r in range(m - 1):
                    if grid[r + 1][c] == 0:
                        grid[r][c], grid[r + 1][c] = grid[r + 1][c], grid[r][c]
