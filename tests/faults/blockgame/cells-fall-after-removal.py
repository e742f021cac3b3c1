# After a removal the cells above it fall, although pieces never move.
def removable(board, r, c, h, w):
    cells = [(i, j) for i in range(r, r + h) for j in range(c, c + w)]
    ids = [board[i][j] for i, j in cells if board[i][j]]
    if len(ids) != 4 or len(set(ids)) != 1:
        return False
    return all(board[k][j] == 0 for i, j in cells if not board[i][j] for k in range(i))


def search(board):
    n = len(board)
    for h, w in ((2, 3), (3, 2)):
        for r in range(n - h + 1):
            for c in range(n - w + 1):
                if removable(board, r, c, h, w):
                    return r, c, h, w
    return None


def solution(board):
    count = 0
    while True:
        place = search(board)
        if place is None:
            return count
        r, c, h, w = place
        count += 1
        for i in range(r, r + h):
            board[i][c:c + w] = [0] * w
        for j in range(c, c + w):  # fault
            for i in range(r + h - 1, -1, -1):  # fault
                board[i][j] = board[i - h][j] if i >= h else 0  # fault
