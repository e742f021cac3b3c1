// A class; character codes in typed arrays; a grid of flags; clearing and falling in one pass.
// upright: this.rows.map((row) => Array.from(row, (code) => String.fromCharCode(code)))
class Game {
  constructor(board) {
    this.rows = board.map((row) => Uint8Array.from(row, (tile) => tile.charCodeAt(0)));
  }

  find(m, n) {
    const { rows } = this;
    const marked = rows.map(() => new Array(n).fill(false));
    for (let r = 1; r < m; r++) {
      for (let c = 1; c < n; c++) {
        const tile = rows[r][c];
        if (
          tile > 0 &&
          tile === rows[r - 1][c] &&
          tile === rows[r][c - 1] &&
          tile === rows[r - 1][c - 1]
        ) {
          marked[r][c] = marked[r - 1][c] = marked[r][c - 1] = marked[r - 1][c - 1] = true;
        }
      }
    }
    return marked;
  }

  play(m, n) {
    const marked = this.find(m, n);
    let count = 0;
    for (let c = 0; c < n; c++) {
      let floor = m - 1;
      for (let r = m - 1; r >= 0; r--) {
        if (marked[r][c]) {
          count += 1;
        } else {
          this.rows[floor--][c] = this.rows[r][c];
        }
      }
      while (floor >= 0) {
        this.rows[floor--][c] = 0;
      }
    }
    return count > 0 ? count + this.play(m, n) : 0;
  }
}

export const solution = (m, n, board) => new Game(board).play(m, n);
