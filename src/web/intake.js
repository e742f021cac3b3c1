// The loops that touch each cell of a JavaScript array. Through js-sys they cost a call a cell,
// which is several times the cost of solving the board.

/**
 * Copies rows of ids, or of letters as character codes with 0 for a dot, until one does not fit.
 * `matrix.rs` then works out what is wrong with it.
 * @param {unknown[]} rows
 * @param {number} width
 * @param {number} maxId 0 for letters
 * @param {Uint32Array} cells
 * @returns {boolean} whether every row was copied
 */
export function copyRows(rows, width, maxId, cells) {
  for (let at = 0, index = 0; at < cells.length; at += width, index++) {
    const row = rows[index];
    const copied =
      maxId > 0 ? copyIds(row, width, maxId, cells, at) : copyLetters(row, width, cells, at);
    if (!copied) return false;
  }
  return true;
}

/** @type {(row: unknown, width: number, maxId: number, cells: Uint32Array, at: number) => boolean} */
function copyIds(row, width, maxId, cells, at) {
  if (!Array.isArray(row) || row.length !== width) return false;
  for (let col = 0; col < width; col++) {
    const id = row[col];
    if (typeof id !== "number" || id >>> 0 !== id || id > maxId) return false;
    cells[at + col] = id;
  }
  return true;
}

/** @type {(row: unknown, width: number, cells: Uint32Array, at: number) => boolean} */
function copyLetters(row, width, cells, at) {
  if (typeof row !== "string" || row.length !== width) return false;
  for (let col = 0; col < width; col++) {
    const code = row.charCodeAt(col);
    if (code >= 65 && code <= 90) cells[at + col] = code;
    else if (code !== 46) return false;
  }
  return true;
}

/**
 * Whether a string is too long in UTF-8, found without copying it into wasm memory.
 * @type {(text: string, limit: number) => boolean}
 */
export function isLongerThan(text, limit) {
  if (text.length * 3 <= limit) return false;
  return text.length > limit || new TextEncoder().encode(text).length > limit;
}

/**
 * A short name for any value, which runs none of its code.
 * @type {(value: unknown) => string}
 */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 30));
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) === value) return Array.isArray(value) ? "an array" : `an object`;
  return String(value);
}
