# A piece is erased to test it, and put back; a copy is scribbled on to find the pieces.
# upright: board
def solution(board):
    n = len(board)
    unseen = [row[:] for row in board]
    pieces = []
    for id in sorted({id for row in board for id in row} - {0}):
        cells = [(r, c) for r in range(n) for c in range(n) if unseen[r][c] == id]
        for r, c in cells:
            unseen[r][c] = 0
        pieces.append((id, cells))
    answer = 0
    for _ in range(len(pieces)):
        for id, cells in pieces:
            if board[cells[0][0]][cells[0][1]] == 0:
                continue
            for r, c in cells:
                board[r][c] = 0
            bottom = max(r for r, c in cells)
            cols = {c for r, c in cells}
            gaps = [(r, c) for r in range(cells[0][0], bottom + 1) for c in cols if (r, c) not in cells]
            if all(board[y][c] == 0 and (y, c) not in cells for r, c in gaps for y in range(r + 1)):
                answer += 1
            else:
                for r, c in cells:
                    board[r][c] = id
    return answer
