# A tile falls by one row at most, however deep the hole below it is.
EMPTY = '@'


def erase(maps, m, n):
    spots = set()
    for y in range(m - 1):
        for x in range(n - 1):
            kinds = set(maps[y][x:x + 2] + maps[y + 1][x:x + 2])
            if len(kinds) == 1 and EMPTY not in kinds:
                spots = spots.union([(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)])
    for y, x in spots:
        maps[y][x] = EMPTY
    return len(spots)


def down(maps, m, n):
    for x in range(n):
        for start in range(m - 2, -1, -1):
            y = start
            if y + 1 < m and maps[y + 1][x] == EMPTY:  # fault
                maps[y + 1][x], maps[y][x] = maps[y][x], EMPTY
                y += 1


def solution(m, n, board):
    maps = [list(i) for i in board]
    answer = 0
    while (k := erase(maps, m, n)) > 0:
        answer += k
        down(maps, m, n)
    return answer
