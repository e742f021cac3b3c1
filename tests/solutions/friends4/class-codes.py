# A class; tiles as codes from 0, with padding; a grid of flags; a fall that copies and then erases.
# upright: [[chr(65 + code) for code in row[1:-1]] for row in self.cells[1:-1]]
class Game:
    def __init__(self, m, n, board):
        self.m = m
        self.n = n
        self.cells = [[-1] * (n + 2) for _ in range(m + 2)]
        for r in range(m):
            for c in range(n):
                self.cells[r + 1][c + 1] = ord(board[r][c]) - 65

    def clear(self):
        marked = [[False] * (self.n + 2) for _ in range(self.m + 2)]
        for r in range(1, self.m):
            for c in range(1, self.n):
                tile = self.cells[r][c]
                if tile >= 0 and all(self.cells[r + y][c + x] == tile for y, x in STEPS):
                    for y, x in STEPS:
                        marked[r + y][c + x] = True
        count = 0
        for r in range(1, self.m + 1):
            for c in range(1, self.n + 1):
                if marked[r][c]:
                    self.cells[r][c] = -1
                    count += 1
        return count

    def fall(self):
        for c in range(1, self.n + 1):
            floor = self.m
            for r in range(self.m, 0, -1):
                if self.cells[r][c] >= 0:
                    if r != floor:
                        self.cells[floor][c] = self.cells[r][c]
                        self.cells[r][c] = -1
                    floor -= 1


STEPS = [(0, 0), (0, 1), (1, 0), (1, 1)]


def solution(m, n, board):
    game = Game(m, n, board)
    answer = 0
    count = game.clear()
    while count > 0:
        answer += count
        game.fall()
        count = game.clear()
    return answer
