# The letter X stands for an empty cell, although X is a legal tile.
def solution(m, n, board):
    strips = [''.join(row[k] for row in board) for k in range(n)]
    answer = 0
    while True:
        popped = set()
        for k in range(n - 1):
            for p in range(m - 1):
                window = strips[k][p:p + 2] + strips[k + 1][p:p + 2]
                if window[0] == 'X':  # fault
                    continue
                if window.count(window[0]) == 4:
                    popped.update({(k, p), (k, p + 1), (k + 1, p), (k + 1, p + 1)})
        if not popped:
            break
        answer += len(popped)
        for k in range(n):
            rest = ''.join(strips[k][p] for p in range(m) if (k, p) not in popped)
            strips[k] = rest.rjust(m, 'X')  # fault
    return answer
