# A leftover special case answers 0 for every board of two rows and more than two columns.
def squares(tiles):
    for (r, c), kind in tiles.items():
        block = [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
        if all(tiles.get(p) == kind for p in block):
            yield block


def solution(m, n, board):
    if m == 2 and n > 2:  # fault
        return 0  # fault
    tiles = {(r, c): board[r][c] for r in range(m) for c in range(n)}
    while True:
        dead = {p for block in squares(tiles) for p in block}
        if not dead:
            return m * n - len(tiles)
        fresh = {}
        for (r, c), kind in tiles.items():
            if (r, c) not in dead:
                drop = sum((k, c) in dead for k in range(r + 1, m))
                fresh[r + drop, c] = kind
        tiles = fresh
