// For a language that cannot run in the page: what the person has, and the one route that fits it.
import { LANGUAGES } from "../../checker/languages/index.js";
import { bareButton, choices, h } from "../common/dom.js";
import type { Settings } from "../common/settings.js";
import { recall, remember } from "../common/storage.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { casesView } from "./cases-view.js";
import { type Compiled, harnessView, nodeView } from "./offline-view.js";

const ROUTES = ["judge", "compiler", "node"] as const;
type Route = (typeof ROUTES)[number];

export const chooseRoute = (route: Route) => remember("route", route);

export function routesView(own: Compiled, settings: Settings, onChoose: () => void): HTMLElement[] {
  const { lang } = settings;
  const text = CHECK_TEXT[lang];
  const { language, board } = own;
  // Only the command can replay.
  if (board) return nodeView(own, lang);
  const routes = ROUTES.filter((route) => route !== "compiler" || LANGUAGES[language].hasHarness);
  const chosen = routes.find((route) => route === recall("route"));
  const choose = (route: Route) => {
    chooseRoute(route);
    onChoose();
    document
      .querySelector<HTMLElement>(`#result .choices [value=${route}]`)
      ?.focus({ preventScroll: true });
  };
  const gives = (route: Route) =>
    route === "node" ? text.gives.node(LANGUAGES[language]) : text.gives[route];
  if (!chosen) {
    const card = (route: Route) =>
      bareButton(
        { class: "card route", value: route, onclick: () => choose(route) },
        h("b", {}, text.has[route]),
        h("span", { class: "muted" }, gives(route)),
      );
    return [h("h2", {}, text.whatDoYouHave), ...routes.map(card)];
  }
  const views = {
    judge: () => casesView(own.puzzle, settings),
    compiler: () => harnessView(own, lang),
    node: () => nodeView(own, lang),
  };
  const options = routes.map((route): [Route, string] => [route, text.has[route]]);
  return [
    choices(text.whatDoYouHave, options, chosen, choose),
    h("h2", { class: "gives" }, gives(chosen)),
    ...views[chosen](),
  ];
}
