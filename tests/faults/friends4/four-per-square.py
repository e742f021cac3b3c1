# Each square counts as four tiles, so a tile shared by two squares is counted twice.
def solution(m, n, board):
    flat = list(''.join(board))
    answer = 0
    while True:
        heads = []
        for p in range((m - 1) * n):
            if p % n == n - 1 or flat[p] == '_':
                continue
            if flat[p] == flat[p + 1] == flat[p + n] == flat[p + n + 1]:
                heads.append(p)
        if not heads:
            return answer
        cells = {p + d for p in heads for d in (0, 1, n, n + 1)}
        answer += 4 * len(heads)  # fault
        for c in range(n):
            alive = [flat[p] for p in range(c, m * n, n) if p not in cells]
            flat[c::n] = ['_'] * (m - len(alive)) + alive
