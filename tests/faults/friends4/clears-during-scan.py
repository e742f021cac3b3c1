# A square is erased as soon as it is found, so the squares that overlap it are lost.
def solution(m, n, board):
    pan = [list(s) for s in board]
    while True:
        found = False
        for i in range(m - 1):  # fault
            for j in range(n - 1):
                if pan[i][j] != '.' and pan[i][j] == pan[i][j + 1] == pan[i + 1][j] == pan[i + 1][j + 1]:  # fault
                    pan[i][j] = pan[i][j + 1] = '.'  # fault
                    pan[i + 1][j] = pan[i + 1][j + 1] = '.'  # fault
                    found = True
        if not found:
            break
        moved = True
        while moved:
            moved = False
            for i in range(m - 1):
                for j in range(n):
                    if pan[i][j] != '.' and pan[i + 1][j] == '.':
                        pan[i + 1][j] = pan[i][j]
                        pan[i][j] = '.'
                        moved = True
    return sum(row.count('.') for row in pan)
