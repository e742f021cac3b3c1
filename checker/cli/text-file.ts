// Reading the person's files, as Korean editors have saved them.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { CommandError } from "../processes/error.js";
import { hunksBetween } from "../repair/diff.js";

/** A file as it was saved, with its byte-order mark and its line ends. */
export interface Saved {
  text: string;
  /** The standard's "euc-kr" is CP949, in which Eclipse and Visual Studio save on a Korean Windows. */
  encoding: string;
}

const BOM = "\ufeff";

/** `text` has no BOM, and each line ends in a line feed. */
export function readText(file: string): { text: string; saved: Saved } {
  try {
    const bytes = readFileSync(file);
    const marked = getBOMEncoding(bytes);
    const encoding = marked ?? (isUtf8(bytes) ? "utf-8" : "euc-kr");
    const text = legacyHookDecode(bytes, encoding);
    const saved = { text: marked ? BOM + text : text, encoding };
    return { text: text.replace(/\r\n?/g, "\n"), saved };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new CommandError("no_file", (text) =>
      code === "ENOENT" ? text.noFile(file) : text.unreadable(file, message),
    );
  }
}

/** The saved text, changed to read as `code`. Lines that stay keep their own ends. */
export function resaved({ text }: Saved, code: string): string {
  const mark = text.startsWith(BOM) ? BOM : "";
  const lines = text.slice(mark.length).split(/\r\n?|\n/);
  const ends: string[] = text.match(/\r\n?|\n/g) ?? [];
  const usual = ends[0] ?? "\n";
  for (const { line, removed, added } of hunksBetween(lines.join("\n"), code).toReversed()) {
    const end = ends[line - 1] ?? usual;
    lines.splice(line - 1, removed.length, ...added);
    ends.splice(line - 1, removed.length, ...added.map(() => end));
  }
  return (
    mark + lines.map((line, index) => (index > 0 ? (ends[index - 1] ?? usual) : "") + line).join("")
  );
}
