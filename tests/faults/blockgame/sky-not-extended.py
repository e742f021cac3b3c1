# After a removal only the piece's own cells become open to the sky, and not the empty cells below them.
def solution(board):
    n = len(board)
    sky = [[False] * n for _ in range(n)]

    def shine(r, c):
        while r < n and board[r][c] == 0:
            sky[r][c] = True
            r += 1

    for c in range(n):
        shine(0, c)

    windows = [[(r + i, c + j) for i in range(h) for j in range(5 - h)]
               for h in (2, 3) for r in range(n - h + 1) for c in range(n - 4 + h)]
    answer = 0
    progress = True
    while progress:
        progress = False
        for window in windows:
            dark = [board[r][c] for r, c in window if not sky[r][c]]
            if len(dark) == 4 and dark[0] != 0 and len(set(dark)) == 1:
                for r, c in window:
                    board[r][c] = 0
                    if r == 0 or sky[r - 1][c]:
                        sky[r][c] = True  # fault
                answer += 1
                progress = True
    return answer
