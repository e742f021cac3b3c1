// index.html.
import { generate, Inspector, Stage, shapes, sources } from "#engine";
import { fill, find, h, markChosen } from "../common/dom.js";
import { loadEngine } from "../common/engine.js";
import { Settings, translate } from "../common/settings.js";
import { WorkStore } from "../common/work.js";
import { PAGE_TEXT } from "../i18n/page.js";
import { definePlayer, playerOf } from "../player/element.js";
import { mountBoardPanel } from "./board-panel.js";
import { followWorkspace } from "./follow.js";
import { type Host, load, type ToolName } from "./on-demand.js";
import { Workspace } from "./workspace.js";

const element = find("blockstep-player");
const settings = new Settings();
const workspace = new Workspace(new WorkStore("board"), {
  get href() {
    return location.href;
  },
  get hash() {
    return location.hash;
  },
  // Typing must not fill the browser's history.
  set hash(hash) {
    if (location.hash !== hash)
      history.replaceState(null, "", location.href.replace(/(#.*)?$/, hash));
  },
});
const startFollowing = followWorkspace(element, workspace);
definePlayer();
const engine = { Stage, Inspector, generate, shapes, sources };
const host: Host = { engine, player: playerOf(element), workspace, settings };

let tab: ToolName | "board" = "board";
let openTool = new AbortController();
let sharing = false;

const loadFailure = () =>
  h("p", { class: "bad", role: "alert" }, PAGE_TEXT[settings.lang].loadFailed);

async function showTab(): Promise<void> {
  openTool.abort();
  openTool = new AbortController();
  const name = tab;
  const panel = find("#tool");
  const { signal } = openTool;
  markChosen(find("#tabs"), name);
  find("#board").hidden = name !== "board";
  find(".workspace").classList.toggle("with-tool", name === "explain" || name === "edit");
  panel.hidden = name === "board";
  if (name === "board") return fill(panel);
  const [mount] = await Promise.all([
    load("tools").catch(() => fill(panel, loadFailure())),
    started,
  ]);
  if (mount && !signal.aborted) mount(host, name, panel, signal);
}

async function share(): Promise<void> {
  if (sharing) return;
  sharing = true;
  const [open] = await Promise.all([
    load("share").catch(() => find(".side").prepend(loadFailure())),
    started,
  ]);
  sharing = false;
  if (open) open(host);
}

// Without wasm the player says so, and nothing else here can work.
const started = loadEngine().then(
  () => {
    mountBoardPanel(workspace, settings);
    startFollowing();
  },
  () => {
    for (const part of [".side", "#puzzles", "#share"]) find(part).hidden = true;
  },
);

settings.withLanguage((lang) => {
  document.title = PAGE_TEXT[lang].title;
  translate(PAGE_TEXT[lang]);
  showTab();
});
find("#tabs").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  tab = target.value as typeof tab;
  showTab();
});
find("#share").addEventListener("click", share);
find("#stale").addEventListener("click", () => {
  tab = "board";
  showTab();
  find("#text").focus();
});
