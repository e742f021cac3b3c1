# The scan stops one row early, so squares that touch the bottom row are missed.
def solution(m, n, board):
    answer = 0
    board = [list(x) for x in board]
    again = True
    while again:
        again = False
        check = [[0] * n for _ in range(m)]
        for i in range(m - 2):  # fault
            for j in range(n - 1):
                print(i, j, board[i], board[i + 1])
                if board[i][j] == '':
                    continue
                if board[i][j] == board[i][j + 1] == board[i + 1][j] == board[i + 1][j + 1]:
                    check[i][j] = check[i][j + 1] = 1
                    check[i + 1][j] = check[i + 1][j + 1] = 1
                    again = True
        answer += sum(map(sum, check))
        for j in range(n):
            keep = [board[i][j] for i in range(m) if not check[i][j]]
            keep = [''] * (m - len(keep)) + keep
            for i in range(m):
                board[i][j] = keep[i]
    return answer
