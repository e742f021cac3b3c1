# A leftover bonus adds points for every round after the second.
class Game:
    def __init__(self, rows):
        self.cols = [list(reversed(c)) for c in zip(*rows)]

    def matched(self):
        out = set()
        for x, (a, b) in enumerate(zip(self.cols, self.cols[1:])):
            for y in range(min(len(a), len(b)) - 1):
                if a[y] == a[y + 1] == b[y] == b[y + 1]:
                    out |= {(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)}
        return out

    def remove(self, cells):
        for x, y in sorted(cells, reverse=True):
            del self.cols[x][y]


def solution(m, n, board):
    game = Game(board)
    score = 0
    for turn in range(m * n):
        cells = game.matched()
        if not cells:
            break
        game.remove(cells)
        score += len(cells)
        if turn >= 2:  # fault
            score += turn  # fault
    return score
