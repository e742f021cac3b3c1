// A course's progress, and its score at the end.

import type { Lang } from "../../../src/js/i18n/lang.js";
import { PUZZLE_NAMES } from "../../../src/js/i18n/puzzles.js";
import { button, h, inEvenRow, muted } from "../../common/dom.js";
import { codeBox, copyButton } from "../../common/handover.js";
import { LEARN_TEXT } from "../../i18n/learn.js";
import { hasPage, publicAddress } from "../share/address.js";
import type { Course } from "./course.js";

const linkTo = ({ puzzle }: Course) => `${publicAddress().page}#course=${puzzle}`;

export function invitation(course: Course, lang: Lang, begin: () => void): HTMLElement {
  const text = LEARN_TEXT[lang];
  const isUnderWay = course.isBegun && course.lesson;
  return h(
    "div",
    { class: "card stack tight" },
    h("b", {}, text.courseTitle),
    muted(text.courseAbout),
    button(isUnderWay ? text.resume(course.results.length + 1) : text.startCourse, begin),
  );
}

export function progress(
  { lessons, results, score, lesson, hasMissed }: Course,
  lang: Lang,
): HTMLElement[] {
  const text = LEARN_TEXT[lang];
  const dots = lessons.map((_, index) => {
    const result = index === results.length && hasMissed ? false : results[index];
    if (result === undefined) return h("i", { class: index === results.length && "now" });
    return h("i", { class: result ? "right" : "missed" }, result ? "✓" : "✕");
  });
  const title = lesson
    ? text.board(results.length + 1, lessons.length)
    : text.score(score, lessons.length);
  return [h("b", {}, title), h("span", { class: "dots", "aria-hidden": "true" }, ...dots)];
}

export const linkButton = (course: Course, lang: Lang) =>
  hasPage(publicAddress()) && copyButton(lang, LEARN_TEXT[lang].copyLink, () => linkTo(course));

export function scoreCard(course: Course, lang: Lang, begin: () => void): HTMLElement[] {
  const text = LEARN_TEXT[lang];
  const { puzzle, lessons, results, score } = course;
  const missed = lessons
    .filter((_, index) => !results[index])
    .map(({ trap }) => text.traps[trap].name);
  const lines = [
    `blockstep ${PUZZLE_NAMES[lang][puzzle]} ${score}/${lessons.length}`,
    results.map((wasRight) => (wasRight ? "✅" : "❌")).join(""),
    missed.length > 0 && text.missed(missed.join(", ")),
    hasPage(publicAddress()) && linkTo(course),
  ];
  const forChat = lines.filter(Boolean).join("\n");
  const buttons = [
    button(text.again, begin),
    copyButton(lang, text.copyScore, () => forChat, "primary"),
  ];
  return [codeBox(text.copyScore, forChat, 4), inEvenRow(...buttons)];
}
