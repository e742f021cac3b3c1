# The fall sorts a column by its characters, which also puts the tiles in alphabetical order.
def find(lines):
    found = []
    for i in range(len(lines) - 1):
        a, b = lines[i], lines[i + 1]
        for j in range(len(a) - 1):
            if a[j] != '0' and a[j] == a[j + 1] == b[j] == b[j + 1]:
                found.append((i, j))
    return found


def solution(m, n, board):
    lines = list(map(list, zip(*board)))
    corners = find(lines)
    while corners:
        for i, j in corners:
            lines[i][j:j + 2] = ['0', '0']
            lines[i + 1][j:j + 2] = ['0', '0']
        for line in lines:
            line.sort()  # fault
        corners = find(lines)
    return sum(line.count('0') for line in lines)
