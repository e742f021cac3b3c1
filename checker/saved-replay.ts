// A verdict and its replay as one HTML file. The code in it is only text, and is never run.
import type { Lang } from "../src/js/i18n/lang.js";
import { inflated } from "../src/js/inflate.js";
import type { LanguageId } from "./languages/index.js";
import type { Played } from "./verdict.js";

/** How every saved replay starts. By this, the command knows a file that it may write over. */
export const SIGNATURE = /^<!doctype html>.{0,100}<meta name="generator" content="blockstep">/s;

/** Where the data goes, in the page that the build makes from `www/check/saved`. */
const PLACE = "<!-- data -->";

export interface SavedVerdict {
  title: string;
  code: string;
  language: LanguageId;
  lang: Lang;
  played: Played;
}

type Facts = NonNullable<Played["facts"]>;

/** The two recordings have much in common, so they are deflated together. */
async function pack(facts: Facts): Promise<string> {
  const json = JSON.stringify(facts, (_, value) =>
    value instanceof Int32Array ? [...value] : value,
  );
  const plain = new Blob([json]).stream();
  const deflated = new Response(plain.pipeThrough<Uint8Array>(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function unpack(packed: string): Promise<Facts> {
  const facts = (await inflated(packed).json()) as Facts;
  for (const { recording } of [facts.onProbe, facts.onBoard])
    recording.events = Int32Array.from(recording.events);
  return facts;
}

export async function writeSaved(saved: SavedVerdict, page: string): Promise<string> {
  const { subject, outcome, facts, replay: _, ...found } = saved.played;
  const played = {
    ...found,
    subject: { puzzle: subject.puzzle, link: subject.link, board: subject.board },
    outcome: { ...outcome, recording: undefined },
    facts: facts && (await pack(facts)),
  };
  // With no `<` in it, nothing in the code can end its element.
  const data = JSON.stringify({ ...saved, played }).replaceAll("<", "\\u003c");
  return page.replace(PLACE, () => `<script type="application/json" id="saved">${data}</script>`);
}

export async function readSaved(data: string): Promise<SavedVerdict> {
  const saved = JSON.parse(data);
  saved.played.facts &&= await unpack(saved.played.facts);
  return saved;
}
