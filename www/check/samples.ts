// Solutions that pass the official examples, and are wrong all the same.
import type { Puzzle } from "#engine";

export const BUGGY_SAMPLES: Record<Puzzle, Record<"python" | "javascript", string>> = {
  friends4: {
    python: `def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        hits = set()
        for r in range(m - 1):
            for c in range(n - 1):
                square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                if grid[r][c] != "." and all(grid[y][x] == grid[r][c] for y, x in square):
                    hits.update(square)
        if not hits:
            return answer
        answer += len(hits)
        for r, c in hits:
            grid[r][c] = "."
        for r in range(m - 1):
            for c in range(n):
                if grid[r + 1][c] == ".":
                    grid[r + 1][c], grid[r][c] = grid[r][c], "."
        print(*map("".join, grid))
`,
    javascript: `function solution(m, n, board) {
    const grid = board.map((row) => [...row]);
    for (let answer = 0; ; ) {
        const hits = new Set();
        for (let r = 0; r < m - 1; r++) {
            for (let c = 0; c < n - 1; c++) {
                const square = [r * n + c, r * n + c + 1, (r + 1) * n + c, (r + 1) * n + c + 1];
                const same = (at) => grid[Math.floor(at / n)][at % n] === grid[r][c];
                if (grid[r][c] !== "X" && square.every(same)) square.forEach((at) => hits.add(at));
            }
        }
        if (hits.size === 0) return answer;
        answer += hits.size;
        for (let c = 0; c < n; c++) {
            const kept = grid.map((row) => row[c]).filter((_, r) => !hits.has(r * n + c));
            for (let r = m - 1; r >= 0; r--) grid[r][c] = kept.pop() ?? "X";
        }
    }
}
`,
  },
  blockgame: {
    python: `def solution(board):
    n = len(board)
    pieces = {}
    for r in range(n):
        for c in range(n):
            if board[r][c]:
                pieces.setdefault(board[r][c], []).append((r, c))
    answer = 0
    for cells in pieces.values():
        rows, cols = zip(*cells)
        gaps = [(r, c) for r in set(rows) for c in set(cols) if (r, c) not in cells]
        if all(board[y][c] == 0 for r, c in gaps for y in range(r + 1)):
            answer += 1
            for r, c in cells:
                board[r][c] = 0
    return answer
`,
    javascript: `function solution(board) {
    const pieces = new Map();
    board.forEach((row, r) => row.forEach((id, c) => {
        if (id) pieces.set(id, [...(pieces.get(id) ?? []), [r, c]]);
    }));
    let answer = 0;
    for (const [id, cells] of pieces) {
        const box = cells.flatMap(([r]) => cells.map(([, c]) => [r, c]));
        const open = ([r, c]) => board.slice(0, r + 1).every((row) => row[c] === 0);
        if (box.filter(([r, c]) => board[r][c] !== id).every(open)) {
            answer++;
            for (const [r, c] of cells) board[r][c] = 0;
        }
    }
    return answer;
}
`,
  },
};
