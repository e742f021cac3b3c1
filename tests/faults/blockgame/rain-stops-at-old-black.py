# Black blocks are poured only through empty cells, so those of an earlier round stop the next ones.
BLACK = -1


def rain(board):
    for c in range(len(board)):
        r = 0
        while r < len(board) and board[r][c] == 0:  # fault
            board[r][c] = BLACK
            r += 1


def solution(board):
    n = len(board)
    answer = 0
    while True:
        rain(board)
        got = 0
        for height, width in [(3, 2), (2, 3)]:
            for r in range(n - height + 1):
                for c in range(n - width + 1):
                    values = sorted(v for row in board[r:r + height] for v in row[c:c + width])
                    if values[:2] == [BLACK, BLACK] and values[2] == values[5] > 0:
                        for row in board[r:r + height]:
                            row[c:c + width] = [0] * width
                        got += 1
        if got == 0:
            return answer
        answer += got
