# Strings on their side, rebuilt each round by a helper; recursion.
# upright: list(zip(*cols))
def squares(cols):
    found = []
    for c in range(len(cols) - 1):
        for r in range(len(cols[0]) - 1):
            if cols[c][r] != "_" and cols[c][r : r + 2] == cols[c + 1][r : r + 2] == cols[c][r] * 2:
                found += [(c, r), (c, r + 1), (c + 1, r), (c + 1, r + 1)]
    return set(found)


def play(cols):
    hits = squares(cols)
    if not hits:
        return 0
    kept = ["".join(tile for r, tile in enumerate(col) if (c, r) not in hits) for c, col in enumerate(cols)]
    cols = [col.rjust(len(cols[0]), "_") for col in kept]
    return len(hits) + play(cols)


def solution(m, n, board):
    return play(["".join(col) for col in zip(*board)])
