// A verdict and its replay as one HTML file. The code in it is only text, and is never run.
import type { Recorded } from "#engine";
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

async function pack({ recording, ending }: Recorded): Promise<object> {
  const plain = new Blob([recording.events.slice()]).stream();
  const deflated = new Response(plain.pipeThrough<Uint8Array>(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const events = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { recording: { ...recording, events }, ending };
}

async function unpack({ recording, ending }: Recorded): Promise<Recorded> {
  const events = new Int32Array(await inflated(`${recording.events}`).arrayBuffer());
  return { recording: { ...recording, events }, ending };
}

export async function writeSaved(saved: SavedVerdict, page: string): Promise<string> {
  const { subject, outcome, facts, replay: _, ...found } = saved.played;
  const played = {
    ...found,
    subject: { puzzle: subject.puzzle, link: subject.link, board: subject.board },
    outcome: { ...outcome, recording: undefined },
    facts: facts && {
      ...facts,
      onProbe: await pack(facts.onProbe),
      onBoard: await pack(facts.onBoard),
    },
  };
  // With no `<` in it, nothing in the code can end its element.
  const data = JSON.stringify({ ...saved, played }).replaceAll("<", "\\u003c");
  return page.replace(PLACE, () => `<script type="application/json" id="saved">${data}</script>`);
}

export async function readSaved(data: string): Promise<SavedVerdict> {
  const saved: SavedVerdict = JSON.parse(data);
  const { facts } = saved.played;
  if (facts) {
    facts.onProbe = await unpack(facts.onProbe);
    facts.onBoard = await unpack(facts.onBoard);
  }
  return saved;
}
