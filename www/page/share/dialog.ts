// The Share dialog: pick a platform, and get the formats that work there.

import { choices, fill, h, muted, select, stacked } from "../../common/dom.js";
import { field } from "../../common/fields.js";
import { codeBox, copyButton } from "../../common/handover.js";
import { recall, remember } from "../../common/storage.js";
import { FigureDialog } from "../../figures/dialog.js";
import { ExportForm } from "../../figures/export-form.js";
import type { ExportTask, Figure } from "../../figures/figure.js";
import { makeClip } from "../../figures/game-clip.js";
import type { Game } from "../../figures/game-film.js";
import { FIGURE_TEXT } from "../../i18n/figures.js";
import { SHARE_TEXT } from "../../i18n/share.js";
import { applyAttributes } from "../../player/attributes.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { PageContext } from "../context.js";
import { AddressField } from "./address-field.js";
import { makeMarkdown } from "./markdown.js";
import { rangeForm } from "./range-form.js";
import {
  type Format,
  isPicture,
  type Picture,
  type Platform,
  ROUTES,
  WITH_PLAYER,
} from "./routes.js";
import { makeScene } from "./scene.js";
import { makeShapeSheet, type Scan } from "./shape-sheet.js";
import type { Shown } from "./shown.js";
import { type Embedded, SNIPPETS } from "./snippets.js";
import { makeStoryboard } from "./storyboard.js";

type Box = "atMoment" | "autoplay" | "loop" | "oneColumn";

const PLATFORMS = Object.keys(ROUTES) as Platform[];

export class ShareDialog {
  #dialog: FigureDialog;
  #text: (typeof SHARE_TEXT)["en"];
  #format: Format = "link";
  #platform: HTMLSelectElement;
  #advice = muted();
  #formats = h("div", { class: "chips" });
  #ways = h("div", { class: "chips ways" });
  #about = muted();
  #address: AddressField;
  #exporting: ExportForm;
  #range: ReturnType<typeof rangeForm> | undefined;
  #rounds: ReturnType<typeof rangeForm> | undefined;
  #scan: HTMLSelectElement;
  #boxes: Record<Box, HTMLInputElement>;
  /** Each is shown for the formats that it belongs to. */
  #options: [HTMLElement | undefined, Format[]][];

  constructor(
    private readonly page: PageContext,
    private readonly shown: Shown,
    format?: Format,
  ) {
    const { lang, theme } = page.settings;
    const { stage, scores, playhead } = page.player;
    const text = SHARE_TEXT[lang];
    const onchange = () => this.#showFormat();
    // A moment that was chosen stands still. The end of a game that was watched is not one.
    const isOver = shown.position === scores.length - 1 && !shown.view.cell;
    const isAtStart = shown.position === 0 || isOver;
    const box = (checked: boolean) => h("input", { type: "checkbox", checked, onchange });
    this.#text = text;
    this.#boxes = {
      atMoment: box(!isAtStart),
      autoplay: box(isAtStart),
      loop: box(isAtStart),
      oneColumn: box(false),
    };
    this.#address = new AddressField(lang, onchange);
    this.#exporting = new ExportForm(lang, { theme, speed: playhead.speed }, onchange);
    this.#range = stage && rangeForm(stage, scores, shown.position, lang, onchange);
    this.#rounds = stage && rangeForm(stage, scores, undefined, lang, onchange);
    this.#scan = select(Object.entries(text.sheet.scans), "rows");
    this.#scan.onchange = onchange;
    this.#platform = select(
      PLATFORMS.map((name) => [name, text.platforms[name]]),
      PLATFORMS.find((name) => name === recall("platform")) ?? "any",
    );
    this.#platform.onchange = () => {
      remember("platform", this.#platform.value);
      this.#showPlatform();
    };
    const labelled = (...names: Box[]) =>
      h(
        "div",
        { class: "row options" },
        ...names.map((name) => h("label", { class: "row" }, this.#boxes[name], text[name])),
      );
    this.#options = [
      [labelled("atMoment"), shown.position > 0 ? ["link", ...WITH_PLAYER] : []],
      [labelled("autoplay", "loop"), WITH_PLAYER],
      [labelled("oneColumn"), ["storyboard"]],
      [this.#rounds?.element, ["storyboard"]],
      [this.#range?.element, ["gif"]],
      [field(text.sheet.scan, this.#scan), ["shapes"]],
    ];

    this.#dialog = new FigureDialog(format === "shapes" ? text.formats.shapes : text.title, lang);
    fill(
      this.#dialog.choices,
      page.workspace.isStale && h("p", { class: "warning", role: "status" }, text.stale),
      stacked(field(text.platform, this.#platform), this.#advice),
      stacked(
        this.#formats,
        this.#ways,
        this.#about,
        ...this.#options.map(([option]) => option),
        this.#exporting.element,
      ),
    );
    this.#dialog.footer.prepend(this.#address.element);
    this.#showPlatform(format);
  }

  close(): void {
    this.#dialog.element.close();
  }

  #showPlatform(wanted?: Format): void {
    const platform = this.#platform.value as Platform;
    const { hasPieces } = PUZZLES[this.shown.reading.puzzle];
    const needsAddress = (format: Format) => Number(!this.#address.worksFor(format));
    const offered = ROUTES[platform]
      .filter((format) => format !== "shapes" || hasPieces)
      .sort((one, other) => needsAddress(one) - needsAddress(other));
    this.#format = wanted ?? offered[0] ?? "gif";
    this.#advice.textContent = this.#text.advice[platform];
    const named = (formats: Format[]) =>
      formats.map((format): [Format, string] => [format, this.#text.formats[format]]);
    const choose = (chosen: Format) => {
      this.#format = chosen;
      this.#showFormat();
    };
    // The formats that embed a player are one choice, with its ways beneath it.
    const ways = offered.filter((format) => WITH_PLAYER.includes(format));
    const [way] = ways;
    const kinds = named(offered.filter((format) => !ways.includes(format)));
    if (way) kinds.splice(offered.indexOf(way), 0, [way, this.#text.player]);
    const showWays = () =>
      fill(
        this.#ways,
        ways.length > 1 && choices(this.#text.howEmbedded, named(ways), way, choose),
      );
    const chooseKind = (chosen: Format) => {
      showWays();
      choose(chosen);
    };
    const label = FIGURE_TEXT[this.page.settings.lang].format;
    fill(this.#formats, choices(label, kinds, this.#format, chooseKind));
    chooseKind(this.#format);
  }

  #showFormat(): void {
    const format = this.#format;
    this.#ways.hidden = !WITH_PLAYER.includes(format);
    this.#about.textContent = this.#text.about[format];
    this.#address.showFor(format);
    this.#exporting.showFor(!isPicture(format) ? undefined : format === "gif" ? "gif" : "still");
    for (const [option, formats] of this.#options)
      option?.toggleAttribute("hidden", !formats.includes(format));
    if (isPicture(format))
      this.#dialog.showFigure(this.#text.formats[format], (task) =>
        this.shown.withGame((game) => this.#make(format, game, task)),
      );
    else if (format === "markdown") this.#showMarkdown();
    else this.#showSnippet(format);
  }

  #make(format: Picture, game: Game, task: ExportTask): Promise<Figure> {
    const { options, speed } = this.#exporting;
    if (format === "scene") return makeScene(game, this.shown.position, options);
    if (format === "shapes") {
      const scan = this.#scan.value as Scan;
      return makeShapeSheet(this.page.engine.shapes(), scan, game.lang, options);
    }
    const range = (format === "gif" ? this.#range : this.#rounds)?.range() ?? { from: 0, to: 0 };
    if (format === "gif") return makeClip(game, range, speed, options, task);
    const isOneColumn = this.#boxes.oneColumn.checked;
    return makeStoryboard(game, { ...range, isOneColumn }, options, task);
  }

  get #subject(): Embedded {
    const { reading, view } = this.shown;
    const { atMoment, autoplay, loop } = this.#boxes;
    const moment = atMoment.checked ? this.shown.moment : {};
    const flags = { ...(autoplay.checked && { autoplay: "" }), ...(loop.checked && { loop: "" }) };
    // Many Korean blogs' themes say `lang="en"`, which the player would otherwise follow.
    if (this.page.settings.lang === "ko") Object.assign(flags, { lang: "ko" });
    return { reading, moment, view, flags, address: this.#address.address };
  }

  #copyButton(text: string): HTMLElement {
    const { lang } = this.page.settings;
    return copyButton(lang, FIGURE_TEXT[lang].copy, () => text, "primary");
  }

  async #showMarkdown(): Promise<void> {
    const subject = this.#subject;
    const link = this.#address.worksFor("link")
      ? SNIPPETS.link({ ...subject, moment: {}, view: {} })
      : undefined;
    try {
      const markdown = await this.shown.withGame((game) => makeMarkdown(game, link));
      this.#dialog.show(
        codeBox(this.#text.formats.markdown, markdown, 14),
        this.#copyButton(markdown),
      );
    } catch (error) {
      this.#dialog.showFailure(error);
    }
  }

  #showSnippet(format: keyof typeof SNIPPETS): void {
    const subject = this.#subject;
    const { reading, moment, flags } = subject;
    const { lang, theme } = this.page.settings;
    const snippet = SNIPPETS[format](subject);
    const player = h("blockstep-player");
    applyAttributes(player, {
      board: reading.link,
      puzzle: reading.puzzle,
      lang,
      theme,
      ...moment,
      ...(format !== "link" && flags),
    });
    const works = this.#address.worksFor(format);
    this.#dialog.show(
      player,
      works && codeBox(this.#text.formats[format], snippet, 3),
      works && this.#copyButton(snippet),
    );
  }
}
