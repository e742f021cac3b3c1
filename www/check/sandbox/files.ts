// The files that a language needs in order to run in the page.
import { LANGUAGES, type LanguageId } from "../../../checker/languages/index.js";
import type { Files } from "../../../checker/protocol/job.js";
import { inflated } from "../../../src/js/inflate.js";
import { load } from "../../common/on-demand.js";

declare module "../../common/on-demand.js" {
  interface Scripts {
    /** The next stretch of each file's packed text, by the file's name. */
    [part: `${string}/part-${number}`]: Record<string, string>;
  }
}

const loaded = new Map<LanguageId, Files>();

/** A script tells nothing until it is whole, so the files come in parts, and those are counted. */
export async function filesOf(
  language: LanguageId,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Files> {
  const known = loaded.get(language);
  if (known) return known;
  const parts = LANGUAGES[language].inPage?.parts ?? 0;
  const packed: Record<string, string> = {};
  for (let number = 1; number <= parts; number++) {
    const part = await load(`${language}/part-${number}`);
    signal.throwIfAborted();
    for (const [name, text] of Object.entries(part)) packed[name] = (packed[name] ?? "") + text;
    onProgress(number / parts);
  }
  const files: Files = {};
  for (const [name, text] of Object.entries(packed))
    files[name] = await inflated(text).arrayBuffer();
  loaded.set(language, files);
  return files;
}
