// How a sentence spells a tile, and a piece of code.

export const letterOf = (tile: number) => String.fromCharCode(tile);

/** Backticks mark code, so the code's own are swapped for quotes. */
export const quoted = (code: string) => `\`${code.replaceAll("`", "'")}\``;
