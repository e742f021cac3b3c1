// A post's figures, and the zip that holds them with their Markdown.
import { strToU8, zipSync } from "fflate";
import { PUZZLE_NAMES } from "../../../src/js/i18n/puzzles.js";
import { type ExportTask, type Figure, fileName, Refusal } from "../../figures/figure.js";
import { makeClip } from "../../figures/game-clip.js";
import type { ExportOptions } from "../../figures/paper.js";
import { POST_TEXT } from "../../i18n/post.js";
import { codeOn, type Entry, fileOf, headOf, plainName, postMarkdown } from "./markdown.js";
import type { MakeClip, PostRequest } from "./request.js";

export interface Item extends Entry {
  label: string;
  makeClip: MakeClip;
  /** By background, so that a tick draws nothing again. */
  made: Map<string, Figure>;
}

function gameItem({ subject, lang, Stage }: PostRequest): Item {
  const text = POST_TEXT[lang];
  const make: MakeClip = async (options, task) => {
    const stage = new Stage(subject.link, subject.puzzle);
    try {
      const scores = stage.scores();
      const range = { from: 0, to: scores.length - 1 };
      return await makeClip({ stage, scores, lang, name: "" }, range, 1, options, task);
    } finally {
      stage.free();
    }
  };
  const alt = text.gameAlt(PUZZLE_NAMES[lang][subject.puzzle]);
  return { label: text.game, name: "game", alt, makeClip: make, made: new Map() };
}

export function itemsOf(request: PostRequest): Item[] {
  const parts = request.parts.map(({ lines, makeClip }): Item => {
    const code = codeOn(request.code, lines);
    return {
      code,
      label: `${[...new Set([lines.first, lines.last])].join("–")}  ${headOf(code)}`,
      name: plainName(code, lines.first),
      alt: POST_TEXT[request.lang].codeAlt(headOf(code).replace(/\s*[:{]$/, "")),
      makeClip,
      made: new Map(),
    };
  });
  return [gameItem(request), ...parts];
}

export async function makeZip(
  { subject, language, lang }: PostRequest,
  items: Item[],
  options: ExportOptions,
  { signal, onProgress }: ExportTask,
): Promise<Figure> {
  if (items.length === 0) throw new Refusal(POST_TEXT[lang].noneTicked);
  const title = PUZZLE_NAMES[lang][subject.puzzle];
  const files = { "post.md": strToU8(postMarkdown(title, language, items)) };
  const pictures: Blob[] = [];
  for (const [index, item] of items.entries()) {
    const task = {
      signal,
      onProgress: (share: number) => onProgress((index + share) / items.length),
    };
    const figure = item.made.get(options.theme) ?? (await item.makeClip(options, task));
    item.made.set(options.theme, figure);
    pictures.push(figure.file);
    Object.assign(files, {
      [fileOf(item, index)]: new Uint8Array(await figure.file.arrayBuffer()),
    });
  }
  // A GIF is packed already.
  const file = new Blob([zipSync(files, { level: 0 })], { type: "application/zip" });
  return { file, name: fileName("zip", subject.puzzle, "post"), pictures };
}
