# The global list of removed cells is never emptied, so it still holds those of the file's own test call.
removed = []


def pang(arr, m, n):
    cells = []
    for i in range(m - 1):
        for j in range(n - 1):
            if arr[i][j] != '-' and arr[i][j:j + 2] == arr[i + 1][j:j + 2] == [arr[i][j]] * 2:
                cells += [(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)]
    for i, j in sorted(set(cells)):
        removed.append((i, j))
        while i > 0:
            arr[i][j] = arr[i - 1][j]
            i -= 1
        arr[0][j] = '-'
    return len(cells) > 0


def solution(m, n, board):  # fault
    arr = [list(b) for b in board]  # fault
    while pang(arr, m, n):
        continue
    return len(removed)


print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))
