# The fall at the start of each round leaves out the last column.
def solution(m, n, board):
    field = [list(line) for line in board]
    answer = 0
    while True:
        for x in range(n - 1):  # fault
            stack = [field[y][x] for y in range(m) if field[y][x] != ' ']
            for y in reversed(range(m)):
                field[y][x] = stack.pop() if stack else ' '

        hits = set()
        for y in range(1, m):
            for x in range(1, n):
                four = field[y - 1][x - 1] + field[y - 1][x] + field[y][x - 1] + field[y][x]
                if four[0] != ' ' and four == four[0] * 4:
                    hits |= {(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)}
        if not hits:
            return answer
        answer += len(hits)
        for y, x in hits:
            field[y][x] = ' '
