# The fall runs over m lines of the rotated board, which has n.
def solution(m, n, board):
    rot = [[board[m - 1 - j][i] for j in range(m)] for i in range(n)]
    total = 0
    while True:
        boom = set()
        for i in range(n - 1):
            for j in range(m - 1):
                t = rot[i][j]
                if t and t == rot[i][j + 1] and t == rot[i + 1][j] and t == rot[i + 1][j + 1]:
                    boom.update([(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)])
        if len(boom) == 0:
            break
        total += len(boom)
        for i, j in boom:
            rot[i][j] = 0
        for i in range(m):  # fault
            left = [t for t in rot[i] if t]
            rot[i] = left + [0] * (m - len(left))
    return total
