// Beneath a replay: save this scene, and the dialog for clips.

import { button, choices, fill, h, inRow, muted, select, stacked } from "../../common/dom.js";
import { field } from "../../common/fields.js";
import type { Settings } from "../../common/settings.js";
import { FigureDialog } from "../../figures/dialog.js";
import { ExportForm, STILL_SCALE } from "../../figures/export-form.js";
import { type ExportTask, type Figure, fileName, Refusal } from "../../figures/figure.js";
import { sceneButtons } from "../../figures/scene-buttons.js";
import { FIGURE_TEXT } from "../../i18n/figures.js";
import { REPLAY_TEXT } from "../../i18n/replay.js";
import type { CodeView } from "../code-view.js";
import type { ReplayViewer } from "../viewer.js";
import { makeClip } from "./clip.js";
import type { Reel } from "./film.js";
import type { Arrangement } from "./layout.js";
import { makeScene, nameOf } from "./scene.js";
import { openingStretch } from "./sections.js";
import { StretchForm } from "./stretch-form.js";

const LENGTHS = [5, 10, 15, 20, 30, 60];

type Format = "gif" | "scene" | "html";

export interface Surroundings {
  codeView: CodeView;
  settings: Settings;
  /** The whole replay as one file. A saved replay is that already. */
  savedHtml?(): Promise<string>;
  /** Opens the dialog for a whole post's figures. */
  makePost?(reel: Reel): void;
  signal: AbortSignal;
}

/** The step on screen, which is held there. */
function momentOf({ playback, cursor }: ReplayViewer, { codeView }: Surroundings) {
  playback.seek(playback.step);
  return { step: playback.step, cursor, lines: codeView.selectedLines };
}

function openDialog(viewer: ReplayViewer, reel: Reel, surroundings: Surroundings): void {
  const { settings, savedHtml, signal } = surroundings;
  const { lang, theme } = settings;
  const text = REPLAY_TEXT[lang];
  const moment = momentOf(viewer, surroundings);
  const dialog = new FigureDialog(text.figureTitle, lang);
  const stretching = new StretchForm(reel, moment.step, moment.lines, show);
  const arranging = select(Object.entries(text.arrangements), "upright");
  const lengths = LENGTHS.map((seconds): [string, string] => [`${seconds}`, text.seconds(seconds)]);
  const length = select([["", text.usualLength], ...lengths], "");
  const lengthField = field(text.length, length);
  const about = muted(text.aboutHtml);
  const layout = h(
    "div",
    { class: "row", onchange: show },
    field(text.arrangement, arranging),
    lengthField,
  );
  const exporting = new ExportForm(lang, { theme }, show, stretching.variables, layout);
  let format: Format = "gif";

  async function make(task: ExportTask): Promise<Figure> {
    const { options } = exporting;
    const arrangement = arranging.value as Arrangement;
    const stretch = { ...moment, ...stretching.stretch, arrangement };
    if (format === "html" && savedHtml) {
      const file = new Blob([await savedHtml()], { type: "text/html" });
      return { file, name: fileName("html", nameOf(reel)) };
    }
    const { lines, pass } = stretch;
    if (lines && !pass && !stretching.isOnScreen)
      throw new Refusal(text.neverRun(lines.first, lines.last));
    if (format === "scene") return makeScene(reel, stretch, options);
    return makeClip(reel, stretch, options, task, Number(length.value) || undefined);
  }

  function show(): void {
    about.hidden = format !== "html";
    stretching.element.hidden = format === "html";
    lengthField.hidden = format !== "gif";
    exporting.showFor(({ gif: "gif", scene: "still", html: undefined } as const)[format]);
    dialog.showFigure(text.formats[format], make);
  }

  const offered: Format[] = savedHtml ? ["gif", "scene", "html"] : ["gif", "scene"];
  const formats = choices(
    FIGURE_TEXT[lang].format,
    offered.map((name) => [name, text.formats[name]]),
    format as Format,
    (chosen) => {
      format = chosen;
      show();
    },
  );
  fill(
    dialog.choices,
    stacked(h("div", { class: "chips" }, formats), about, stretching.element, exporting.element),
  );
  signal.addEventListener("abort", () => dialog.element.close());
  show();
}

export function figureBar(viewer: ReplayViewer, surroundings: Surroundings): HTMLElement {
  const { codeView, settings, makePost, signal } = surroundings;
  const { lang } = settings;
  const text = REPLAY_TEXT[lang];
  const reel = { showing: viewer.showing, pictures: viewer.pictures, lang };
  const clip = button("", () => openDialog(viewer, reel, surroundings), { class: "clip" });
  const followSelection = () => {
    const lines = codeView.selectedLines;
    clip.textContent = lines ? text.clipOf(lines.first, lines.last) : text.clip;
    clip.classList.toggle("primary", lines !== undefined);
  };
  codeView.onSelection(followSelection, signal);
  followSelection();
  const scene = () => {
    const moment = momentOf(viewer, surroundings);
    const { opening: pass } = openingStretch(reel, moment.step, moment.lines);
    const stretch = {
      ...moment,
      pass,
      lines: pass && moment.lines,
      arrangement: "upright" as const,
    };
    return makeScene(reel, stretch, { theme: settings.theme, scale: STILL_SCALE });
  };
  const post = makePost && button(text.post, () => makePost(reel), { class: "post" });
  return inRow(post, clip, ...sceneButtons(lang, scene));
}
