# A piece goes when either of its gaps is open, although both must be.
class Piece:
    def __init__(self):
        self.cells = set()

    def gaps(self):
        ys = {y for y, x in self.cells}
        xs = {x for y, x in self.cells}
        return {(y, x) for y in ys for x in xs} - self.cells


def solution(board):
    pieces = {}
    solid = set()
    for y, row in enumerate(board):
        for x, number in enumerate(row):
            if number:
                pieces.setdefault(number, Piece()).cells.add((y, x))
                solid.add((y, x))

    def is_open(gap):
        return all((y, gap[1]) not in solid for y in range(gap[0] + 1))

    score = 0
    while True:
        ready = [k for k, p in pieces.items() if any(map(is_open, p.gaps()))]  # fault
        if not ready:
            break
        for k in ready:
            solid -= pieces.pop(k).cells
        score += len(ready)
    return score
