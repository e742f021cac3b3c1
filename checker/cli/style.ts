// Colour for a terminal, and none for a pipe or under NO_COLOR.
import widthOf from "string-width";

const CODES = { bold: "1", muted: "2", bad: "1;31", good: "1;32", hint: "1;33" };

export class Style {
  readonly hasColor: boolean;

  constructor({ isTTY }: NodeJS.WriteStream) {
    this.hasColor = Boolean(isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  }

  paint(code: string, text: string): string {
    return this.hasColor ? `\x1b[${code}m${text}\x1b[0m` : text;
  }

  as(style: keyof typeof CODES, text: string): string {
    return this.paint(CODES[style], text);
  }
}

/** What a solution printed or threw, with nothing in it that a terminal would obey. */
export const sanitised = (text: string) =>
  text.replaceAll("\r\n", "\n").replace(/(?![\n\t])\p{Cc}/gu, "·");

export const padded = (text: string, width: number) =>
  text + " ".repeat(Math.max(width - widthOf(text), 0));
