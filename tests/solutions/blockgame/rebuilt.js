// Columns, rebuilt each round without all the pieces that can go; recursion.
// upright: cols.map((_, r) => cols.map((col) => col[r]))
function canGo(cols, id) {
  const own = cols.filter((col) => col.includes(id));
  const bottom = Math.max(...own.map((col) => col.lastIndexOf(id)));
  const top = Math.min(...own.map((col) => col.indexOf(id)));
  return own.every((col) => {
    const first = col.indexOf(id);
    return col[bottom] === id && (first === top || col.slice(0, first).every((cell) => cell === 0));
  });
}

function play(cols) {
  const going = [...new Set(cols.flat())].filter((id) => id !== 0 && canGo(cols, id));
  if (going.length === 0) return 0;
  cols = cols.map((col) => col.map((id) => (going.includes(id) ? 0 : id)));
  return going.length + play(cols);
}

export function solution(board) {
  return play(board.map((_, c) => board.map((row) => row[c])));
}
