# A piece that can go is counted but left on the board, so it still covers those below it.
def outline(board):
    boxes = {}
    for y in range(len(board)):
        for x in range(len(board)):
            k = board[y][x]
            if k != 0:
                t, l, b, r = boxes.get(k, (y, x, y, x))
                boxes[k] = (t, min(l, x), y, max(r, x))
    return boxes


def solution(board):
    boxes = outline(board)
    done = []
    previous = -1
    while previous != len(done):
        previous = len(done)
        for k, (t, l, b, r) in boxes.items():  # fault
            if k in done:
                continue
            area = [(y, x) for y in range(t, b + 1) for x in range(l, r + 1)]
            above = [board[up][x] for y, x in area if board[y][x] != k for up in range(y + 1)]
            if sum(above) == 0:  # fault
                done.append(k)  # fault
    return len(done)  # fault
