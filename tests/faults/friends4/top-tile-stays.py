# When a column shifts down over a matched tile, its top cell is not emptied, unless that cell is the matched one.
def solution(m, n, board):
    a = [list(line) for line in board]
    cnt = 0
    for _ in range(m * n // 4):
        hit = [[False] * n for _ in range(m)]
        for r in range(m - 1):
            for c in range(n - 1):
                if a[r][c] != 0 and a[r][c] == a[r + 1][c] == a[r][c + 1] == a[r + 1][c + 1]:
                    hit[r][c] = hit[r + 1][c] = hit[r][c + 1] = hit[r + 1][c + 1] = True
        if not any(True in row for row in hit):
            break
        for r in range(m):
            for c in range(n):
                if hit[r][c]:
                    cnt += 1
                    for up in range(r, 0, -1):
                        a[up][c] = a[up - 1][c]
                    if r == 0:  # fault
                        a[0][c] = 0  # fault
    return cnt
