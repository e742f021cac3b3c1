// index.html.
import { generate, Inspector, Stage, shapes, sources, tileColors } from "#engine";
import { loadEngine } from "../../src/js/engine.js";
import { readView } from "../../src/js/link.js";
import { fill, find } from "../common/dom.js";
import { keepTrying } from "../common/engine-ready.js";
import { load } from "../common/on-demand.js";
import { Settings, translate } from "../common/settings.js";
import { WorkStore } from "../common/work.js";
import { sceneButtons } from "../figures/scene-buttons.js";
import { PAGE_TEXT } from "../i18n/page.js";
import { definePlayer, playerOf } from "../player/element.js";
import { mountBoardPanel } from "./board-panel.js";
import type { PageContext } from "./context.js";
import { followWorkspace } from "./follow.js";
import { showLoading } from "./loading.js";
import { loadFailure, Tabs } from "./tabs.js";
import { Workspace } from "./workspace.js";

declare module "../common/on-demand.js" {
  interface Scripts {
    "page-wasm": string;
  }
}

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
const endLoading = showLoading(workspace);
// Only the download can be mended by trying again.
const engineLoaded = keepTrying(() => load("page-wasm")).then(loadEngine);
definePlayer(() => engineLoaded);
const engine = { Stage, Inspector, generate, shapes, sources, tileColors };
const page: PageContext = {
  engine,
  player: playerOf(element),
  workspace,
  settings,
  tab: "board",
  share,
};
let isOpeningShare = false;

/** The picture is held first, so that what is shared is what was on screen at the click. */
async function sharing() {
  page.player.command((playhead) => playhead.pause());
  const script = await load("share");
  await page.player.ready;
  return script;
}

async function share(format?: "shapes" | "gif"): Promise<void> {
  if (isOpeningShare) return;
  isOpeningShare = true;
  const script = await sharing().catch(() => find(".side").prepend(loadFailure(page)));
  isOpeningShare = false;
  script?.open(page, format);
}

function start(): void {
  mountBoardPanel(page);
  startFollowing();
  const tabs = new Tabs(page);
  find("#stale").addEventListener("click", () => {
    tabs.choose("board");
    find("#text").focus();
  });
  if (readView(location.hash).figures !== undefined) share("gif");
}

/** The player says that it has no wasm, and nothing else here can work. */
function showPlayerAlone(): void {
  for (const part of [".side", "#puzzles", "#share", "#scene"]) find(part).hidden = true;
}

engineLoaded.then(start, showPlayerAlone).then(endLoading);
settings.withLanguage((lang) => {
  document.title = PAGE_TEXT[lang].title;
  translate(PAGE_TEXT[lang]);
  fill(find("#scene"), ...sceneButtons(lang, async () => (await sharing()).scene(page)));
});
find("#share").addEventListener("click", () => share());
