# Tiles are popped from a column lowest first, so each pop shifts the places of those still to go.
from collections import defaultdict


def solution(m, n, board):
    stacks = [[] for _ in range(n)]
    for row in reversed(board):
        for c, ch in enumerate(row):
            stacks[c].append(ch)

    def step():
        plan = defaultdict(set)
        for c in range(1, n):
            left, right = stacks[c - 1], stacks[c]
            for h in range(1, min(len(left), len(right))):
                if left[h] == left[h - 1] == right[h] == right[h - 1]:
                    plan[c - 1] |= {h - 1, h}
                    plan[c] |= {h - 1, h}
        if not plan:
            return 0
        popped = 0
        for c, heights in plan.items():
            for h in sorted(heights):  # fault
                stacks[c].pop(h)  # fault
                popped += 1
        return popped + step()

    return step()
