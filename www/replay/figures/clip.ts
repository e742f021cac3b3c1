// A stretch of a replay as a looping GIF.
import type { Block, Cell } from "#engine";
import { cellsOn } from "../../../checker/protocol/signatures.js";
import { yieldToEventLoop } from "../../../src/js/event-loop.js";
import { type ExportTask, type Figure, fileName, Refusal } from "../../figures/figure.js";
import { HOLD, makeGif } from "../../figures/gif.js";
import type { ExportOptions } from "../../figures/paper.js";
import { REPLAY_TEXT } from "../../i18n/replay.js";
import { type Reel, ReplayFilm, type Still } from "./film.js";
import { type Activity, delaysOf, READING_TIME } from "./pacing.js";
import { nameOf, outcomeStill } from "./scene.js";
import { lineCount, numbersOf, type Stretch, variablesOf } from "./stretch.js";

/** In milliseconds, unless the steps need less. */
const USUAL_LENGTH = 15_000;
/** With no pass, a clip goes on from the step on screen or, at a fault or the end, leads up to it. */
const STEPS_NEAR = 60;
/** Each step that is looked at takes a seek, which is slower on a large board. */
const MOST_CELLS_SEEN = 400_000;
const MOST_STEPS_SEEN = 3000;
const SEEKS_BETWEEN_YIELDS = 50;
/** A GIF is shown on a phone's dense screen too. */
const SHARPNESS = 1.5;

function spanNear({ pictures }: Reel, step: number): { from: number; to: number } {
  const last = pictures.lines.length - 1;
  const leadsUp = step === pictures.summary.divergence?.step || step === last;
  return leadsUp
    ? { from: Math.max(step - STEPS_NEAR, 0), to: step }
    : { from: step, to: Math.min(step + STEPS_NEAR, last) };
}

/** Those on the lines. Of very many, some are taken evenly. */
function stepsOn({ pictures, showing }: Reel, lines: Block, from: number, to: number): number[] {
  const steps: number[] = [];
  for (let step = from; step <= to; step++) {
    const line = pictures.lines[step] ?? 0;
    if (line >= lines.first && line <= lines.last) steps.push(step);
  }
  const most = Math.min(MOST_STEPS_SEEN, MOST_CELLS_SEEN / cellsOn(showing.subject.board));
  const spacing = Math.ceil(steps.length / most);
  return steps.filter((_, index) => index % spacing === 0 || index === steps.length - 1);
}

async function stillsOf(
  { pictures, showing }: Reel,
  steps: number[],
  isMarked: (name: string) => boolean,
  { signal }: ExportTask,
): Promise<{ stills: Still[]; activities: Activity[] }> {
  const { replay, divergence } = showing;
  const faults = divergence ? [divergence, ...divergence.causes].map(({ step }) => step) : [];
  const stills: Still[] = [];
  const activities: Activity[] = [];
  let before = { state: "", reads: [] as Cell[], line: 0 };
  for (const [index, step] of steps.entries()) {
    if (index % SEEKS_BETWEEN_YIELDS === 0) await yieldToEventLoop();
    signal.throwIfAborted();
    // What a function that is not shown reads belongs to the line that called it.
    const callEnd = Math.min(replay.stepOver(step), steps[index + 1] ?? step) - 1;
    const called = callEnd > step ? replay.touched(step + 1, callEnd).reads : [];
    // A read stays lit until its loop goes round, or the board would blink at every line.
    const line = pictures.lines[step] ?? 0;
    const lastReads = called.length > 0 || line < before.line ? called : before.reads;
    const still = pictures.at(step, { lastReads, isMarked });
    const { cells, sets, reads, writes } = still.frame;
    const state = JSON.stringify([cells, sets]);
    const isChange = (index > 0 && state !== before.state) || faults.includes(step);
    const isLook = reads.length > 0 && `${reads}` !== `${before.reads}`;
    stills.push(still);
    activities.push(isChange ? "change" : isLook ? "look" : "idle");
    before = { state, reads: writes.length > 0 ? [] : reads, line };
  }
  return { stills, activities };
}

/** With no `seconds`, it is as long as it needs, up to fifteen. */
export async function makeClip(
  reel: Reel,
  { step, pass, arrangement, ticked, ...chosen }: Stretch,
  options: ExportOptions,
  task: ExportTask,
  seconds?: number,
): Promise<Figure> {
  const text = REPLAY_TEXT[reel.lang];
  const lines = chosen.lines ?? { first: 1, last: lineCount(reel) };
  const { from, to } = pass ?? spanNear(reel, step);
  const steps = stepsOn(reel, lines, from, to);
  if (steps.length === 0) throw new Refusal(text.neverRun(lines.first, lines.last));
  const { isShown, isStale, isMarked } = variablesOf(reel, lines, ticked);
  const { stills, activities } = await stillsOf(reel, steps, isMarked, task);
  if (pass) stills.push(outcomeStill(reel, pass, isMarked));

  const middle = activities.slice(1, stills.length - 1);
  const holds = HOLD.first + HOLD.last;
  const room = (seconds ? 1000 * seconds : USUAL_LENGTH) - holds;
  const fitted = delaysOf(middle, room);
  // A clip of no set length is not drawn out to fill its room.
  const inner = seconds ? fitted : fitted.map((delay) => Math.min(delay, READING_TIME));
  const delays = [HOLD.first, ...inner, HOLD.last];
  const shown = stills
    .map((still, index) => ({ still, delay: delays[index] ?? 0 }))
    .filter(({ delay }) => delay > 0);
  const skipped = middle.filter((activity, index) => activity !== "idle" && !inner[index]).length;

  const film = new ReplayFilm(
    reel,
    shown.map(({ still }) => still),
    { lines: numbersOf(lines), arrangement, isShown, isStale },
    { ...options, scale: options.scale * SHARPNESS },
  );
  const name = fileName(
    "gif",
    nameOf(reel),
    `lines${lines.first}_${lines.last}`,
    `steps${from + 1}_${to + 1}`,
    arrangement !== "upright" && arrangement,
    seconds ? `${seconds}s` : undefined,
  );
  try {
    const shots = shown.map(({ still, delay }) => ({ draw: () => film.draw(still), delay }));
    const file = await makeGif(film.paper, shots, task);
    return { file, name, note: skipped > 0 ? text.skipped(skipped) : undefined };
  } finally {
    film.free();
  }
}
