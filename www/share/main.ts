// The Share dialog: pick a platform, and get the format that works there.
import { addStyles, choices, fill, h } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { SHARE_TEXT } from "../i18n/share.js";
import { type Host, provide } from "../page/on-demand.js";
import { ownAddress, typedAddress } from "./address.js";
import { showOutput } from "./outputs.js";
import { type Format, HOSTED, type Platform, ROUTES } from "./routes.js";
import css from "./share.css?text";

const PLATFORMS = Object.keys(ROUTES) as Platform[];
const WITH_PLAYER: Format[] = ["playerLink", "script", "iframe", "selfContained"];

function openDialog(host: Host): void {
  const { reading } = host.workspace;
  if (!reading) return;
  host.player.command((playhead) => playhead.pause());
  const text = SHARE_TEXT[host.settings.lang];
  const { round } = host.player.playhead;
  const advice = h("p", { class: "muted" });
  const about = h("p", { class: "muted" });
  const formats = h("div", { class: "chips" });
  const warning = h("p", { class: "notice", role: "status" });
  const slots = {
    preview: h("div", { class: "preview" }),
    action: h("div", { class: "stack tight" }),
  };
  const autoplay = h("input", { type: "checkbox", checked: true });
  const loop = h("input", { type: "checkbox", checked: true });
  const options = h(
    "div",
    { class: "row options" },
    h("label", { class: "row" }, autoplay, text.autoplay),
    h("label", { class: "row" }, loop, text.loop),
  );
  const setting = h("input", {
    type: "url",
    value: recall("address"),
    placeholder: ownAddress().page,
    spellcheck: "false",
  });
  const address = () => typedAddress(setting.value.trim()) ?? ownAddress();
  let platform = PLATFORMS.find((name) => name === recall("platform")) ?? "any";
  let format: Format = "link";
  let shown = new AbortController();

  const works = (format: Format) =>
    !HOSTED.includes(format) ||
    !address().problem ||
    (address().problem === "alone" && format === "link");

  function showWarning(): void {
    const { problem } = address();
    const isBad = setting.value.trim() !== "" && !typedAddress(setting.value.trim());
    warning.textContent = isBad ? text.badAddress : problem ? text[problem] : "";
    warning.hidden = !warning.textContent;
  }

  function showFormat(): void {
    if (!reading) return;
    shown.abort();
    shown = new AbortController();
    about.textContent = text.about[format];
    options.hidden = !WITH_PLAYER.includes(format);
    const flags = { ...(autoplay.checked && { autoplay: "" }), ...(loop.checked && { loop: "" }) };
    showOutput(host, format, { reading, round, flags, address: address() }, slots, shown.signal);
  }

  function showPlatform(): void {
    format = ROUTES[platform].find(works) ?? "gif";
    advice.textContent = text.advice[platform];
    const names = ROUTES[platform].map((name): [Format, string] => [name, text.formats[name]]);
    const choose = (chosen: Format) => {
      format = chosen;
      showFormat();
    };
    fill(formats, choices(text.format, names, format, choose));
    showFormat();
  }

  const platforms = choices(
    text.platform,
    PLATFORMS.map((name): [Platform, string] => [name, text.platforms[name]]),
    platform,
    (chosen) => {
      platform = chosen;
      remember("platform", chosen);
      showPlatform();
    },
  );
  options.onchange = showFormat;
  setting.oninput = () => {
    remember("address", setting.value.trim());
    showWarning();
    if (format !== "gif" && format !== "storyboard") showFormat();
  };

  const close = h("button", {
    type: "button",
    class: "quiet close",
    "aria-label": text.close,
    onclick: () => dialog.close(),
  });
  const dialog = h(
    "dialog",
    { class: "share", "aria-labelledby": "share-title" },
    h("div", { class: "title" }, h("h2", { id: "share-title" }, text.title), close),
    host.workspace.isStale && h("p", { class: "warning", role: "status" }, text.stale),
    h(
      "div",
      { class: "columns" },
      h(
        "section",
        { class: "stack tight where" },
        h("h3", {}, text.platform),
        h("div", { class: "chips" }, platforms),
        advice,
      ),
      h(
        "section",
        { class: "stack tight what" },
        h("h3", {}, text.format),
        formats,
        about,
        options,
      ),
      h("div", { class: "stack tight result" }, slots.preview, slots.action),
      h(
        "div",
        { class: "stack tight from" },
        warning,
        h("label", { class: "field" }, text.address, setting),
      ),
    ),
  );
  dialog.onclose = () => {
    shown.abort();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  showWarning();
  showPlatform();
}

addStyles(css);
provide("share", openDialog);
