// Friends 4 Block programs in every order that people play a round in, each with one fault or none.
// A program tells `see` its board after each change, and whenever it starts to look for squares.

const SQUARE =
  "g[r][c] && g[r][c] === g[r][c + 1] && g[r][c] === g[r + 1][c] && g[r][c] === g[r + 1][c + 1]";

const scan = ({ scanRows, scanCols, corners }, afterSquare) => `
    const hit = [];
    /*scan*/
    scan: for (let r = 0; r < ${scanRows}; r++) {
      for (let c = 0; c < ${scanCols}; c++) {
        if (${SQUARE}) {
          hit.push(...${corners});${afterSquare}
        }
      }
    }
    if (hit.length === 0) return total;`;

const CLEAR = `
    for (const [r, c] of hit) {
      if (g[r][c]) total++;
      g[r][c] = 0; /*wrote*/
    }`;

const FALLS = {
  bySwaps: ({ fallFrom, fallCols, fallTo }) => `
    for (let x = ${fallFrom}; x < ${fallCols}; x++) {
      for (let y = m - 1; y > 0; y--) {
        if (g[y][x]) continue;
        let k = y - 1;
        while (k >= ${fallTo} && !g[k][x]) k--;
        if (k < ${fallTo}) continue;
        [g[y][x], g[k][x]] = [g[k][x], g[y][x]]; /*wrote*/
      }
    }`,
  bySorting: ({ fallFrom, fallCols, order }) => `
    for (let x = ${fallFrom}; x < ${fallCols}; x++) {
      const column = g.map((row) => row[x]).sort(${order});
      for (let y = 0; y < m; y++) {
        g[y][x] = column[y]; /*wrote*/
      }
    }`,
  byOneRow: ({ fallFrom, fallCols }) => `
    for (let x = ${fallFrom}; x < ${fallCols}; x++) {
      for (let y = m - 1; y > 0; y--) {
        if (g[y][x] || !g[y - 1][x]) continue;
        [g[y][x], g[y - 1][x]] = [g[y - 1][x], 0]; /*wrote*/
      }
    }`,
};

const ORDERS = {
  scanFirst: (parts, fall) => scan(parts, "") + CLEAR + fall,
  fallFirst: (parts, fall) => fall + scan(parts, "") + CLEAR,
  fallAfterEach: (parts, fall) => scan(parts, "\n          break scan;") + CLEAR + fall,
};

const RIGHT = {
  scanRows: "m - 1",
  scanCols: "n - 1",
  corners: "[[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]",
  fallFrom: "0",
  fallCols: "n",
  fallTo: "0",
  order: "(a, b) => Boolean(a) - Boolean(b)",
};

const FAULTS = [
  {},
  { scanRows: "m - 2" },
  { scanCols: "n - 2" },
  { corners: "[[r, c], [r, c + 1], [r + 1, c]]" },
  { corners: "[[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1], [0, c]]" },
  { fallFrom: "1" },
  { fallCols: "n - 1" },
  { fallTo: "1" },
  { order: "" },
];

export const SHAPES = Object.values(ORDERS).flatMap((order) =>
  Object.values(FALLS).flatMap((fall) =>
    FAULTS.map((fault) => {
      const parts = { ...RIGHT, ...fault };
      return `function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  let total = 0;
  while (true) {${order(parts, fall(parts))}
  }
}`;
    }),
  ),
);

/** A run with no recorder: its result, and each scan and write with its line and the board then. */
export function history(code, board) {
  const events = [];
  const watched = code
    .split("\n")
    .map((text, index) => text.replace(/\/\*(scan|wrote)\*\//, `see("$1", ${index + 1}, g);`));
  const see = (kind, line, grid) =>
    events.push({ kind, line, grid: grid.map((row) => row.map((tile) => tile || ".")) });
  const solution = new Function("see", `${watched.join("\n")}\nreturn solution;`)(see);
  return { result: solution(board.length, board[0].length, board), events };
}
