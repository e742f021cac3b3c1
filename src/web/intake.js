// The loops that touch each cell of a JavaScript array. Through js-sys they cost a call a cell,
// which is several times the cost of solving the board.

// Each gives up on anything unusual, and `matrix.rs` then works out what is wrong.

const encoder = /* @__PURE__ */ new TextEncoder();

/**
 * -1 for anything but an array. A Proxy may throw even here, and an exception that passed through
 * wasm would leave its stack in use for good.
 * @type {(value: unknown) => number}
 */
export function arrayLength(value) {
  try {
    return Array.isArray(value) ? Math.min(value.length >>> 0, 2 ** 31 - 1) : -1;
  } catch {
    return -1;
  }
}

/** The first row's length, or 0. @type {(rows: unknown[]) => number} */
export function firstWidth(rows) {
  try {
    return Array.isArray(rows[0]) || typeof rows[0] === "string" ? rows[0].length >>> 0 : 0;
  } catch {
    return 0;
  }
}

/** @type {(rows: unknown[], width: number, bytes: Uint8Array) => boolean} */
export function copyLetters(rows, width, bytes) {
  try {
    for (const row of rows) if (typeof row !== "string" || row.length !== width) return false;
    return encoder.encodeInto(rows.join(""), bytes).read === bytes.length;
  } catch {
    return false;
  }
}

/** @type {(rows: unknown[], width: number, maxId: number, cells: Uint32Array) => boolean} */
export function copyIds(rows, width, maxId, cells) {
  try {
    for (let at = 0, index = 0; at < cells.length; at += width, index++) {
      const row = rows[index];
      if (!Array.isArray(row) || row.length !== width) return false;
      for (let col = 0; col < width; col++) {
        const id = row[col];
        if (typeof id !== "number" || id >>> 0 !== id || id > maxId) return false;
        cells[at + col] = id;
      }
    }
    return true;
  } catch {
    return false;
  }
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
  if (Object(value) === value) return arrayLength(value) < 0 ? "an object" : "an array";
  return String(value);
}
