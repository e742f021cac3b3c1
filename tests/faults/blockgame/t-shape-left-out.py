# The list of shapes that can go lacks the T that points up.
GOOD = ['100/111', '001/111', '10/10/11', '01/01/11']  # fault


def solution(board):
    where = {}
    for i, line in enumerate(board):
        for j, num in enumerate(line):
            if num > 0:
                where.setdefault(num, []).append((i, j))

    waiting = []
    for num, pts in where.items():
        rows = sorted({i for i, j in pts})
        cols = sorted({j for i, j in pts})
        picture = '/'.join(''.join(str(int((i, j) in pts)) for j in cols) for i in rows)
        if picture in GOOD:
            waiting.append((pts, rows[-1], [j for j in cols if (rows[0], j) not in pts]))

    answer = 0
    k = 0
    while k < len(waiting):
        pts, base, lanes = waiting[k]
        if all(board[i][j] == 0 for j in lanes for i in range(base)):
            for i, j in pts:
                board[i][j] = 0
            del waiting[k]
            answer += 1
            k = 0
        else:
            k += 1
    return answer
