// One format's preview, and the way to take it away.
import { fill, h } from "../common/dom.js";
import { codeBox, copyButton, download } from "../common/handover.js";
import { applyAttributes } from "../common/link.js";
import { SHARE_TEXT } from "../i18n/share.js";
import type { Host } from "../page/on-demand.js";
import { TooLarge } from "./film.js";
import { makeGif } from "./gif.js";
import { makeMarkdown } from "./markdown.js";
import type { Format } from "./routes.js";
import { SNIPPETS, type Subject } from "./snippets.js";
import { makeStoryboard } from "./storyboard.js";

export interface Slots {
  preview: HTMLElement;
  action: HTMLElement;
}

const PICTURES = {
  gif: { make: makeGif, extension: "gif" },
  storyboard: { make: makeStoryboard, extension: "png" },
};

const fileSize = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

function showFailure(error: unknown, fallback: string, { preview, action }: Slots): void {
  fill(
    preview,
    h("p", { class: "bad", role: "alert" }, error instanceof TooLarge ? error.message : fallback),
  );
  fill(action);
}

async function showPicture(
  host: Host,
  format: keyof typeof PICTURES,
  subject: Subject,
  slots: Slots,
  closed: AbortSignal,
): Promise<void> {
  const { lang } = host.settings;
  const { make, extension } = PICTURES[format];
  const text = SHARE_TEXT[lang];
  const work = new AbortController();
  const progress = h("progress", { value: 0, "aria-label": text.making });
  // One button throughout, so that the focus on it is kept.
  const button = h("button", { type: "button", class: "button" }, text.cancel);
  button.onclick = () => work.abort();
  closed.addEventListener("abort", () => work.abort());
  fill(
    slots.preview,
    h("div", { class: "working" }, h("p", { class: "muted" }, text.making), progress),
  );
  fill(slots.action, button);

  const stage = new host.engine.Stage(subject.reading.link, subject.reading.puzzle);
  try {
    const onProgress = (share: number) => progress.setAttribute("value", `${share}`);
    const file = await make({
      stage,
      lang,
      highlight: host.highlight,
      signal: work.signal,
      onProgress,
    });
    work.signal.throwIfAborted();
    const src = URL.createObjectURL(file);
    closed.addEventListener("abort", () => URL.revokeObjectURL(src));
    fill(slots.preview, h("img", { src, alt: `${text.preview}: ${text.formats[format]}` }));
    Object.assign(button, {
      className: "button primary",
      textContent: text.download(fileSize(file.size)),
    });
    button.onclick = () => download(`blockstep-${subject.reading.puzzle}.${extension}`, file);
  } catch (error) {
    if (closed.aborted) return;
    if (!work.signal.aborted) return showFailure(error, text.failed, slots);
    fill(slots.preview);
    button.textContent = text.again;
    button.onclick = () => showPicture(host, format, subject, slots, closed);
  } finally {
    stage.free();
  }
}

function showMarkdown({ engine, settings: { lang } }: Host, subject: Subject, slots: Slots): void {
  const text = SHARE_TEXT[lang];
  const stage = new engine.Stage(subject.reading.link, subject.reading.puzzle);
  try {
    const link =
      subject.address.problem === "local" ? undefined : SNIPPETS.link({ ...subject, round: 0 });
    const markdown = makeMarkdown(stage, lang, link);
    fill(slots.preview, codeBox(text.formats.markdown, markdown, 14));
    fill(
      slots.action,
      copyButton(lang, text.copy, () => markdown, "primary"),
    );
  } catch (error) {
    showFailure(error, text.failed, slots);
  } finally {
    stage.free();
  }
}

export function showOutput(
  host: Host,
  format: Format,
  subject: Subject,
  slots: Slots,
  closed: AbortSignal,
): void {
  if (format === "gif" || format === "storyboard") {
    showPicture(host, format, subject, slots, closed);
  } else if (format === "markdown") {
    showMarkdown(host, subject, slots);
  } else {
    const { lang, theme } = host.settings;
    const text = SHARE_TEXT[lang];
    const snippet = SNIPPETS[format](subject);
    const player = h("blockstep-player");
    const playing = format !== "link" && subject.flags.autoplay !== undefined;
    applyAttributes(player, {
      board: subject.reading.link,
      puzzle: subject.reading.puzzle,
      round: playing ? "0" : `${subject.round}`,
      lang,
      theme,
      ...(format !== "link" && subject.flags),
    });
    fill(slots.preview, player);
    fill(
      slots.action,
      codeBox(text.formats[format], snippet, 4),
      copyButton(lang, text.copy, () => snippet, "primary"),
    );
  }
}
