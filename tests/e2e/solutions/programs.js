// Solutions as people write them. Each takes the name of a mistake to make, or none.
// The checker's page is given their source, so they use nothing from outside themselves.

function friends4(mistake) {
  return (m, n, board) => {
    const gone = mistake === "xMarksCleared" ? "X" : " ";
    const grid = board.map((row) => [...row]);
    let answer = 0;
    for (let more = true; more; ) {
      const marked = new Set();
      let squares = 0;
      for (let r = 0; r < m - 1; r++) {
        for (let c = 0; c < n - (mistake === "stopsShort" ? 2 : 1); c++) {
          const tile = grid[r][c];
          const cells = [
            [r, c],
            [r + 1, c],
            [r, c + 1],
            [r + 1, c + 1],
          ];
          if (tile === gone || cells.some(([y, x]) => grid[y][x] !== tile)) continue;
          if (mistake === "firstSquareOnly" && squares > 0) continue;
          squares++;
          if (mistake === "threeCorners") cells.pop();
          for (const [y, x] of cells) {
            if (mistake === "wholeGroup" && !marked.has(y * n + x)) {
              cells.push(
                ...[
                  [y - 1, x],
                  [y + 1, x],
                  [y, x - 1],
                  [y, x + 1],
                ].filter(([i, j]) => grid[i]?.[j] === tile),
              );
            }
            marked.add(y * n + x);
            if (mistake === "erasesAtOnce") grid[y][x] = gone;
          }
        }
      }
      answer += mistake === "fourEach" ? 4 * squares : marked.size;
      if (mistake === "sparesTopRow") answer -= [...marked].filter((at) => at < n).length;
      for (const at of marked) grid[Math.floor(at / n)][at % n] = gone;
      for (let c = 0; c < n; c++) {
        for (let sweep = mistake === "oneSweep" ? 1 : m; sweep > 0; sweep--) {
          for (let r = mistake === "skipsTopRow" ? 1 : 0; r < m - 1; r++) {
            if (grid[r + 1][c] === gone) [grid[r + 1][c], grid[r][c]] = [grid[r][c], gone];
          }
        }
      }
      more = squares > 0 && mistake !== "oneRound";
    }
    return answer;
  };
}

function blockgame(mistake) {
  return (board) => {
    const n = board.length;
    // From a piece's first cell: its other cells, then its gaps.
    const shapes = [
      [
        [1, 0],
        [1, 1],
        [1, 2],
        [0, 1],
        [0, 2],
      ],
      [
        [1, 0],
        [1, -1],
        [1, -2],
        [0, -1],
        [0, -2],
      ],
      [
        [1, 0],
        [1, 1],
        [1, -1],
        [0, 1],
        [0, -1],
      ],
      [
        [1, 0],
        [2, 0],
        [2, 1],
        [0, 1],
        [1, 1],
      ],
      [
        [1, 0],
        [2, 0],
        [2, -1],
        [0, -1],
        [1, -1],
      ],
    ];
    if (mistake === "fillsFreedCells")
      shapes.push(
        [
          [1, 0],
          [2, 0],
          [1, -1],
          [0, -1],
          [2, -1],
        ],
        [
          [1, 0],
          [2, 0],
          [1, 1],
          [0, 1],
          [2, 1],
        ],
      );
    if (mistake === "forgetsT") shapes.splice(2, 1);
    const pieces = new Set(board.flat().filter(Boolean)).size;
    const highestId = Math.max(...board.flat());
    const lastId = { idsBelow200: 199, idsUpToCount: pieces }[mistake] ?? 200;
    const sky = mistake === "skipsRow0" ? 1 : 0;
    const clearAbove = ([r, c], id) =>
      board.slice(Math.min(sky, r), r + 1).every((row) => row[c] <= 0 || row[c] === id);
    let answer = 0;
    for (let before = -1; before !== answer && !(mistake === "triesOnce" && before >= 0); ) {
      before = answer;
      for (let at = 0; at < n * n; at++) {
        const [r, c] = [Math.floor(at / n), at % n];
        const id = board[r][c];
        for (const shape of id > 0 && id <= lastId ? shapes : []) {
          const places = [[0, 0], ...shape].map(([y, x]) => [r + y, c + x]);
          const [cells, gaps] = [places.slice(0, 4), places.slice(4)];
          if (!cells.every(([y, x]) => board[y]?.[x] === id)) continue;
          if (mistake === "skipsFirstColumn" && cells.some(([, x]) => x === 0)) continue;
          if (mistake === "skipsLastRow" && cells.some(([y]) => y === n - 1)) continue;
          if (mistake === "wholePieceOpen" && !cells.every((cell) => clearAbove(cell, id)))
            continue;
          const open = ([y, x]) =>
            board[y][x] < 0 ||
            (mistake === "ignoresAbove" ? board[y][x] === 0 : clearAbove([y, x]));
          if (!(mistake === "checksLastGap" ? gaps.slice(1) : gaps).every(open)) continue;
          for (const [y, x] of cells) board[y][x] = mistake === "fillsFreedCells" ? -1 : 0;
          answer++;
        }
      }
    }
    return answer + (mistake === "countsAbsentIds" ? highestId - pieces : 0);
  };
}

export const programs = { friends4, blockgame };
