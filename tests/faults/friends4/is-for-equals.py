# The old and new boards are compared with `is`, which is never true of a copy, so the loop never ends.
import copy


def play(before, m, n):
    after = copy.deepcopy(before)
    for r in range(m - 1):
        for c in range(n - 1):
            if len({before[r][c], before[r][c + 1], before[r + 1][c], before[r + 1][c + 1]}) == 1:
                after[r][c] = after[r][c + 1] = None
                after[r + 1][c] = after[r + 1][c + 1] = None
    for c in range(n):
        for r in range(1, m):
            if after[r][c] is None:
                for k in range(r, 0, -1):
                    after[k][c] = after[k - 1][c]
                after[0][c] = None
    return after


def solution(m, n, board):
    now = [list(s) for s in board]
    while True:
        nxt = play(now, m, n)
        if nxt is now:  # fault
            break
        now = nxt
    return sum(row.count(None) for row in now)
