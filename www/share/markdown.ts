// The rounds as text.
import type { Stage } from "#engine";
import type { Lang } from "../i18n/lang.js";
import { PLAYER_TEXT } from "../i18n/player.js";
import { PUZZLE_NAMES } from "../i18n/puzzles.js";
import { SHARE_TEXT } from "../i18n/share.js";
import { caption } from "../player/captions.js";
import { TooLarge } from "./film.js";

/** Cells × rounds: enough for any official board. */
const MOST_CELLS = 50 * 50 * 201;

export function makeMarkdown(stage: Stage, lang: Lang, link?: string): string {
  const text = SHARE_TEXT[lang];
  const scores = stage.scores();
  if (stage.rows() * stage.cols() * scores.length > MOST_CELLS) throw new TooLarge(text.tooLong);
  const rounds = [...scores].map((score, round) => {
    const heading =
      round === 0
        ? `**${text.start}**`
        : `**${text.round(round)}** (${PLAYER_TEXT[lang].score} ${score}): ${caption(stage, scores, round, lang)}`;
    return `${heading}\n\n\`\`\`text\n${stage.text(round)}\n\`\`\``;
  });
  const title = `### ${PUZZLE_NAMES[lang][stage.puzzle()]} (${stage.rows()}×${stage.cols()})`;
  const parts = [
    title,
    ...rounds,
    caption(stage, scores, scores.length, lang),
    link && `[${text.watch}](<${link}>)`,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
