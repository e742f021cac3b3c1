# The fall has the bounds of the scan, so holes in the bottom row and the last column are never filled.
def gravity(m, n, b):
    for i in range(m - 2, 0, -1):  # fault
        for j in range(n - 1):  # fault
            if b[i][j] == '*':
                k = i - 1
                while k > 0 and b[k][j] == '*':
                    k -= 1
                b[i][j], b[k][j] = b[k][j], '*'


def solution(m, n, board):
    b = list(map(list, board))
    result = 0
    while True:
        starts = [(i, j) for i in range(m - 1) for j in range(n - 1)
                  if '*' != b[i][j] == b[i + 1][j] == b[i][j + 1] == b[i + 1][j + 1]]
        if starts == []:
            return result
        for i, j in starts:
            for p in (i, i + 1):
                for q in (j, j + 1):
                    if b[p][q] != '*':
                        b[p][q] = '*'
                        result += 1
        gravity(m, n, b)
