// Hands a replay to the dialog for a whole post, which loads on demand and has no engine of its own.
import { readPlain, Stage } from "#engine";
import type { Subject } from "../../checker/record.js";
import { keepTrying } from "../common/engine-ready.js";
import { load } from "../common/on-demand.js";
import type { Settings } from "../common/settings.js";
import { makeClip } from "../replay/figures/clip.js";
import type { Reel } from "../replay/figures/film.js";
import { sectionsOf } from "../replay/figures/sections.js";
import type { OwnBoards } from "./own-boards.js";
import type { Part } from "./post/request.js";
import { FIGURE_BOARDS } from "./purpose.js";

export async function openPost(
  reel: Reel,
  own: OwnBoards,
  { lang, theme }: Settings,
  onBoard: (board: Subject) => void,
): Promise<void> {
  const { subject, code, language } = reel.showing;
  const parts = sectionsOf(reel).map(({ lines, pass }): Part => {
    const stretch = { lines, pass, step: pass.from, arrangement: "upright" } as const;
    return { lines, makeClip: (options, task) => makeClip(reel, stretch, options, task) };
  });
  const small = readPlain(FIGURE_BOARDS[subject.puzzle], subject.puzzle);
  const boards = [small, ...own.list(subject.puzzle).map(({ reading }) => reading), subject];
  const open = await keepTrying(() => load("post"));
  open({ subject, code, language, parts, boards, onBoard, Stage, lang, theme });
}
