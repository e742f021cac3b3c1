// The URL fragment. Links live on in other people's posts: docs/links.md fixes their form.

export const ATTRIBUTES = [
  "board",
  "puzzle",
  "round",
  "phase",
  "speed",
  "autoplay",
  "loop",
  "lang",
  "theme",
] as const;
export type Attributes = Partial<Record<(typeof ATTRIBUTES)[number], string>>;

/** What a link says to a page, besides what it says to its player. */
export type View = Partial<Record<"tab" | "cell" | "course" | "model" | "figures", string>>;

/** Stands in for a board that fails its checksum. The engine refuses it as a link cut short. */
export const DAMAGED = "v1:";

const MOST_EXTRA = 12;

/** FNV-1a, as five digits in base 36. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return ((hash >>> 0) % 36 ** 5).toString(36).padStart(5, "0");
}

/** The checksum comes first and the board last, so that any cut is noticed. */
export function writeFragment({ board = "", ...others }: Attributes & View): string {
  const fields = Object.entries(others).map(([name, value]) => (value ? `${name}=${value}` : name));
  return `#${[`sum=${checksum(board)}`, ...fields, `board=${board}`].join("&")}`;
}

/** Some apps percent-encode all of a link, its `=` and `&` too. */
const unescaped = (text: string) =>
  text.includes("=") ? text : (new URLSearchParams(`text=${text}`).get("text") ?? "");

/** What a sentence may put after a link. No name or value has it, but a board may end in a dot or a bracket. */
const TRAILING = { board: /(?<=.)[)!?\P{ASCII}][^/]*$/u, other: /[.,]*([^\w.,-].*)?$/ };

/** In a sentence, the last field may have taken in what follows the link. */
function fieldsOf(hash: string): URLSearchParams {
  const fields = [...new URLSearchParams(unescaped(hash.slice(1)))];
  const [name = "", value = ""] = fields.pop() ?? [];
  const trimmed = (text: string) =>
    text.replace(name === "board" ? TRAILING.board : TRAILING.other, "");
  return new URLSearchParams([...fields, [trimmed(name), trimmed(value)]]);
}

/** In a sentence, a link may have taken in what follows it. The checksum tells where its board ends. */
function boardWithSum(text: string, sum: string): string {
  for (let extra = 0; extra <= Math.min(MOST_EXTRA, text.length); extra++) {
    const board = text.slice(0, text.length - extra);
    if (checksum(board) === sum) return board;
  }
  return DAMAGED;
}

export function readFragment(hash: string): Attributes {
  const fields = fieldsOf(hash);
  const attributes: Attributes = {};
  for (const name of ATTRIBUTES) {
    const value = fields.get(name);
    const isOff = (name === "autoplay" || name === "loop") && (value === "0" || value === "false");
    if (value !== null && !isOff) attributes[name] = value;
  }
  const sum = fields.get("sum") ?? (/^#su?$/.test(hash) ? "" : null);
  if (sum !== null) attributes.board = boardWithSum(attributes.board ?? "", sum);
  return attributes;
}

export const readView = (hash: string): View => Object.fromEntries(fieldsOf(hash));

/** Whether the link opens this tab at a round of its own. */
export const asksForRound = (hash: string, tab: string) =>
  readView(hash).tab === tab && readFragment(hash).round !== undefined;

/** The attributes of a text that is just a link. Any other text has none. */
export function readPastedLink(text: string): Attributes {
  return readFragment(/^\s*(?:https?|file):\S*?(#\S+)\s*$/.exec(unescaped(text))?.[1] ?? "");
}
