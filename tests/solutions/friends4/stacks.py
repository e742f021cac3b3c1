# Columns as stacks that shrink, under the argument's own name; clearing and falling in one pass.
# upright: [[col[r] if r < len(col) else 0 for col in board] for r in range(m)][::-1] if type(board[0]) is list else board
def solution(m, n, board):
    board = [list(col) for col in zip(*reversed(board))]
    answer = 0
    while True:
        hits = set()
        for c in range(n - 1):
            for r in range(min(len(board[c]), len(board[c + 1])) - 1):
                if board[c][r] == board[c][r + 1] == board[c + 1][r] == board[c + 1][r + 1]:
                    hits.update([(c, r), (c, r + 1), (c + 1, r), (c + 1, r + 1)])
        if len(hits) == 0:
            break
        answer += len(hits)
        for c, r in sorted(hits, reverse=True):
            del board[c][r]
    return answer
