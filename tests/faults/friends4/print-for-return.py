# The answer is printed and not returned.
def solution(m, n, board):
    towers = [''.join(col)[::-1] for col in zip(*board)]
    while True:
        gone = [set() for _ in towers]
        for x in range(n - 1):
            for h in range(len(towers[x]) - 1):
                pair = towers[x][h] * 2
                if towers[x][h:h + 2] == pair and towers[x + 1][h:h + 2] == pair:
                    gone[x].update((h, h + 1))
                    gone[x + 1].update((h, h + 1))
        if not any(gone):
            break
        for x in range(n):
            towers[x] = ''.join(ch for h, ch in enumerate(towers[x]) if h not in gone[x])
    answer = m * n - len(''.join(towers))
    print(answer)  # fault
