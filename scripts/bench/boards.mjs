// Seeded boards to measure on.

/** Xorshift. @param {number} seed */
function randomIntegers(seed) {
  let state = seed * 2654435761 + 1;
  return /** @param {number} limit */ (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 8) % limit;
  };
}

/** @type {(side: number, seed?: number) => string[]} */
export function twoLetters(side, seed = 1) {
  const below = randomIntegers(seed);
  return Array.from({ length: side }, () =>
    Array.from({ length: side }, () => "AB"[below(2)]).join(""),
  );
}

/** Rows mirrored about the middle, which clear one pair a round. @param {number} side */
export function nestedRows(side) {
  return Array.from({ length: side }, (_, row) =>
    "ABC".charAt(Math.min(row, side - 1 - row) % 3).repeat(side),
  );
}

/** Pieces of the five shapes that can go, scattered. @type {(side: number, most: number, seed?: number) => number[][]} */
export function scatteredPieces(side, most, seed = 1) {
  const below = randomIntegers(seed);
  const second = side;
  const third = 2 * side;
  const shapes = [0, 1, 2].map((bump) => [bump, second, second + 1, second + 2]);
  shapes.push([0, second, third, third + 1], [1, second + 1, third, third + 1]);
  const cells = new Array(side * side).fill(0);
  for (let [id, tries] = [1, 3 * cells.length]; id <= most && tries > 0; tries--) {
    const corner = below(side - 1) * side + below(side - 2);
    const own = shapes[below(shapes.length)]?.map((offset) => corner + offset) ?? [];
    if (own.some((at) => cells[at] !== 0)) continue;
    for (const at of own) cells[at] = id;
    id++;
  }
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}
