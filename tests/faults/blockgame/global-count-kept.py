# The global count is never set back to 0, so it starts from what the file's own test call left.
count = 0


def try_erase(board, top, left, bottom, right):
    global count
    if bottom >= len(board) or right >= len(board):
        return False
    color = board[bottom][left]
    blanks = 0
    for i in range(top, bottom + 1):
        for j in range(left, right + 1):
            if all(board[k][j] == 0 for k in range(i, -1, -1)):
                blanks += 1
            elif board[i][j] != color or color == 0:
                return False
    if blanks != 2:
        return False
    for i in range(top, bottom + 1):
        for j in range(left, right + 1):
            board[i][j] = 0
    count += 1
    return True


def solution(board):  # fault
    spots = [(i, j) for i in range(len(board)) for j in range(len(board))]  # fault
    while any([try_erase(board, i, j, i + 1, j + 2) or try_erase(board, i, j, i + 2, j + 1) for i, j in spots]):
        pass
    return count


sample = [[0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 1, 0]]
print(solution(sample))
