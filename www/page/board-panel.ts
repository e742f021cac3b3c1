// The first tab: the box, the recent boards, the samples and the rules.

import type { Puzzle, Reading } from "#engine";
import type { Lang } from "../../src/js/i18n/lang.js";
import { writeFragment } from "../../src/js/link.js";
import { bareButton, fill, find, firstClickOnly, markChosen } from "../common/dom.js";
import { RecentList } from "../common/recent-list.js";
import { rulesView } from "../common/rules-view.js";
import { changeBetween, type SavedWork } from "../common/work.js";
import { PAGE_TEXT } from "../i18n/page.js";
import { PUZZLES } from "../puzzles/index.js";
import type { PageContext } from "./context.js";
import { boardOfSample, FIRST_BOARD } from "./samples.js";
import { nameOf, Status } from "./status.js";
import { thumbnailOf } from "./thumbnail.js";
import { boardIn } from "./workspace.js";

/** How much an input will put in at one go, if it says. */
function insertedBy({ inputType, data }: InputEvent): number | undefined {
  if (inputType.startsWith("delete")) return 0;
  return inputType === "insertLineBreak" ? 1 : data?.length;
}

function portray(saved: SavedWork, lang: Lang): { picture: Node; name: string } | undefined {
  const board = boardIn(saved);
  return board && { picture: thumbnailOf(board), name: nameOf(board, lang) };
}

export function mountBoardPanel({ workspace, settings, player }: PageContext): void {
  const box = find<HTMLTextAreaElement>("#text");
  const status = new Status(workspace);
  const recent = new RecentList(find("#recent"), workspace.store, {
    onChoose: bringBack,
    onForget: show,
    portray,
  });
  const lastSeen: Partial<Record<Puzzle, Reading>> = {};
  let sample: { name: string; link?: string } | undefined;
  let puzzleShown = "";
  let inserted: number | undefined;

  function showPuzzle(puzzle: Puzzle, lang: Lang): void {
    const text = PAGE_TEXT[lang];
    const buttons = PUZZLES[puzzle].samples.map((described) => {
      const { name } = described;
      const onclick = () => {
        workspace.visit(boardOfSample(puzzle, described));
        player.jumpTo(0);
        sample = { name, link: workspace.reading?.link };
        show();
        find("blockstep-player").scrollIntoView({ block: "nearest" });
      };
      return bareButton({ value: name, onclick }, text.sampleNames[name]);
    });
    fill(find("#samples"), ...buttons);
    fill(find("#rules > div"), ...rulesView(puzzle, settings.lang));
    markChosen(find("#puzzles"), puzzle);
  }

  function show(): void {
    const { reading } = workspace;
    const { lang } = settings;
    const puzzle = (reading ?? FIRST_BOARD).puzzle;
    lastSeen[puzzle] = reading;
    if (box.value !== workspace.text) box.value = workspace.text;
    box.rows = Math.min(Math.max(workspace.text.split("\n", 10).length, 5), 10);
    box.setAttribute("aria-invalid", `${workspace.chosen instanceof Error}`);
    if (puzzleShown !== `${puzzle} ${lang}`) showPuzzle(puzzle, lang);
    puzzleShown = `${puzzle} ${lang}`;
    markChosen(find("#samples"), sample?.link === reading?.link ? sample?.name : undefined);
    status.show(lang);
    recent.show(PAGE_TEXT[lang].recent, workspace.shown, lang);
    find<HTMLAnchorElement>("#checker").hash = reading
      ? writeFragment({ board: reading.link })
      : "";
    find("#restore").hidden = !workspace.draft;
  }

  function bringBack(saved: SavedWork): void {
    workspace.bringBack(saved);
    box.focus();
  }

  /** Goes back to what was last on screen for that puzzle, which may be the person's own work. */
  function switchTo(puzzle: Puzzle): void {
    const { link } = lastSeen[puzzle] ?? boardOfSample(puzzle, PUZZLES[puzzle].samples[0]);
    const { own } = workspace.store;
    if (own?.puzzle === puzzle && own.board === link) workspace.bringBack(own);
    else workspace.visit({ link, puzzle });
  }

  box.addEventListener("beforeinput", (event) => {
    inserted = insertedBy(event);
  });
  box.addEventListener("input", () => {
    const text = box.value;
    if (text !== workspace.text)
      workspace.type(text, changeBetween(workspace.text, text, inserted ?? text.length));
    inserted = undefined;
    if (workspace.isStale) find("#status").scrollIntoView({ block: "nearest" });
  });
  find("#restore").addEventListener(
    "click",
    firstClickOnly(() => workspace.draft && bringBack(workspace.draft)),
  );
  find("#puzzles").addEventListener("click", ({ target }) => {
    const puzzle = target instanceof HTMLButtonElement && (target.value as Puzzle);
    if (puzzle && puzzle !== workspace.reading?.puzzle) switchTo(puzzle);
  });
  workspace.addEventListener("change", show);
  settings.addEventListener("language", show);
}
