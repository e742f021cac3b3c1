# The list of cells by id has 200 places, so the id 200 is past its end.
def solution(board):
    N = len(board)
    cells = [[] for _ in range(200)]  # fault
    for x in range(N):
        for y in range(N):
            if board[x][y]:
                cells[board[x][y]].append((x, y))

    def top(y):
        return next((x for x in range(N) if board[x][y]), N)

    pending = [p for p in cells if p]
    total = len(pending)
    while True:
        stuck = []
        for p in pending:
            gaps = [(x, y) for x, _ in p for _, y in p if (x, y) not in p]
            if all(top(y) > x for x, y in gaps):
                for x, y in p:
                    board[x][y] = 0
            else:
                stuck.append(p)
        if len(stuck) == len(pending):
            return total - len(stuck)
        pending = stuck
