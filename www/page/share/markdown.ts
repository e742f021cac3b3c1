// The rounds as text.

import { PUZZLE_NAMES } from "../../../src/js/i18n/puzzles.js";
import { Refusal } from "../../figures/figure.js";
import type { Game } from "../../figures/game-film.js";
import { PLAYER_TEXT } from "../../i18n/player.js";
import { SHARE_TEXT } from "../../i18n/share.js";
import { captionAt, roundCaption } from "../../player/captions.js";
import { onlySettles } from "../../player/timetable.js";

/** Cells × rounds: enough for any official board. */
const MOST_CELLS = 50 * 50 * 201;

export function makeMarkdown({ stage, scores, lang }: Game, link?: string): string {
  const text = SHARE_TEXT[lang];
  if (stage.rows() * stage.cols() * scores.length > MOST_CELLS) throw new Refusal(text.tooLong);
  const rounds = [...scores].map((score, round) => {
    const heading =
      round === 0
        ? `**${text.start}**`
        : `**${text.round(round)}** (${PLAYER_TEXT[lang].score} ${score}): ${roundCaption(stage, scores, round, onlySettles(scores, round) ? "fall" : "clear", lang)}`;
    return `${heading}\n\n\`\`\`text\n${stage.text(round)}\n\`\`\``;
  });
  const title = `### ${PUZZLE_NAMES[lang][stage.puzzle()]} (${stage.rows()}×${stage.cols()})`;
  const parts = [
    title,
    ...rounds,
    captionAt(stage, scores, scores.length - 1, lang),
    link && `[${text.watch}](<${link}>)`,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
