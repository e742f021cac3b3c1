# Pieces in a dict; each gap's lane is checked; tried again until none goes.
# upright: board
def solution(board):
    n = len(board)
    pieces = {}
    for r in range(n):
        for c in range(n):
            if board[r][c] != 0:
                pieces.setdefault(board[r][c], []).append((r, c))
    answer = 0
    again = True
    while again:
        again = False
        for id in list(pieces):
            rows = [r for r, c in pieces[id]]
            cols = [c for r, c in pieces[id]]
            box = [(r, c) for r in range(min(rows), max(rows) + 1) for c in range(min(cols), max(cols) + 1)]
            gaps = [(r, c) for r, c in box if board[r][c] != id]
            if all(board[y][c] == 0 for r, c in gaps for y in range(r + 1)):
                for r, c in pieces.pop(id):
                    board[r][c] = 0
                answer += 1
                again = True
    return answer
