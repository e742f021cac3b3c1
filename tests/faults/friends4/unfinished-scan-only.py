# The draft finds the squares and then does nothing with them.
def same(board, i, j):
    ch = board[i][j]
    if board[i][j + 1] != ch:
        return False
    if board[i + 1][j] != ch:
        return False
    return board[i + 1][j + 1] == ch


def solution(m, n, board):
    answer = 0
    board = [list(row) for row in board]
    candidates = []
    for i in range(m - 1):
        for j in range(n - 1):
            if same(board, i, j):
                candidates.append([i, j])
    return answer
