# The board is swept once, so a piece that is freed by one found later is never removed.
SHAPES = [
    ([(1, 0), (1, 1), (1, 2)], [(0, 1), (0, 2)]),
    ([(1, 0), (1, -1), (1, -2)], [(0, -1), (0, -2)]),
    ([(1, -1), (1, 0), (1, 1)], [(0, -1), (0, 1)]),
    ([(1, 0), (2, 0), (2, 1)], [(1, 1)]),
    ([(1, 0), (2, 0), (2, -1)], [(1, -1)]),
]


def solution(board):
    n = len(board)
    answer = 0
    for y in range(n):  # fault
        for x in range(n):
            num = board[y][x]
            if num == 0:
                continue
            for body, holes in SHAPES:
                if not all(y + a < n and 0 <= x + b < n and board[y + a][x + b] == num for a, b in body):
                    continue
                if all(board[k][x + b] == 0 for a, b in holes for k in range(y + a + 1)):
                    board[y][x] = 0
                    for a, b in body:
                        board[y + a][x + b] = 0
                    answer += 1
    return answer
