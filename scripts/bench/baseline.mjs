// The answers in plain JavaScript, written as a tidy submission would be.

/** @param {string[]} rows */
export function friends4(rows) {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  // Columns from the floor up, so that a fall is a filter.
  let columns = Array.from({ length: width }, (_, col) => rows.map((row) => row[col]).reverse());
  for (let answer = 0; ; ) {
    const hits = new Uint8Array(height * width);
    for (let col = 0; col + 1 < width; col++) {
      const [left = [], right = []] = [columns[col], columns[col + 1]];
      for (let level = 0; level + 1 < left.length; level++) {
        const tile = left[level];
        if (tile !== left[level + 1] || tile !== right[level] || tile !== right[level + 1])
          continue;
        const at = col * height + level;
        hits[at] = hits[at + 1] = hits[at + height] = hits[at + height + 1] = 1;
      }
    }
    columns = columns.map((tiles, col) => tiles.filter((_, level) => !hits[col * height + level]));
    const cleared = height * width - columns.reduce((sum, tiles) => sum + tiles.length, 0);
    if (cleared === answer) return answer;
    answer = cleared;
  }
}

/** @param {number[][]} rows */
export function blockGame(rows) {
  const width = rows[0]?.length ?? 0;
  const cells = rows.flat();
  /** @type {Map<number, number[]>} */
  const places = new Map();
  cells.forEach((id, at) => {
    if (id > 0 && !places.get(id)?.push(at)) places.set(id, [at]);
  });
  let pieces = [...places.values()].map((own) => {
    const box = own.flatMap((a) => own.map((b) => a - (a % width) + (b % width)));
    return { own, gaps: [...new Set(box)].filter((at) => !own.includes(at)) };
  });
  /** @param {number} gap */
  const isOpen = (gap) => {
    for (let at = gap; at >= 0; at -= width) if (cells[at] !== 0) return false;
    return true;
  };
  for (let before = -1; before !== pieces.length; ) {
    before = pieces.length;
    pieces = pieces.filter(({ own, gaps }) => {
      if (!gaps.every(isOpen)) return true;
      for (const at of own) cells[at] = 0;
      return false;
    });
  }
  return places.size - pieces.length;
}
