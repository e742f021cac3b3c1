# Black blocks are filled in, and each window is tried; helpers.
# upright: board
def rain(board, n):
    for c in range(n):
        r = 0
        while r < n and board[r][c] <= 0:
            board[r][c] = -1
            r += 1


def take(board, top, left, height, width):
    cells = [board[r][c] for r in range(top, top + height) for c in range(left, left + width)]
    if cells.count(-1) != 2 or max(cells) <= 0 or cells.count(max(cells)) != 4:
        return 0
    for r in range(top, top + height):
        for c in range(left, left + width):
            board[r][c] = 0
    return 1


def solution(board):
    n = len(board)
    answer = 0
    while True:
        rain(board, n)
        count = 0
        for height, width in ((2, 3), (3, 2)):
            for r in range(n - height + 1):
                for c in range(n - width + 1):
                    count += take(board, r, c, height, width)
        if count == 0:
            return answer
        answer += count
