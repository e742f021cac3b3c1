// What the player shows now, as a PNG.

import { type Figure, fileName } from "../../figures/figure.js";
import { cellFor, Film, type Game, momentAt } from "../../figures/game-film.js";
import type { ExportOptions } from "../../figures/paper.js";

export async function makeScene(
  game: Game,
  position: number,
  options: ExportOptions,
): Promise<Figure> {
  const moment = momentAt(game, position);
  const film = new Film(
    game,
    [moment],
    { cell: cellFor(game.stage), narrowest: 440, hasReason: true },
    options,
  );
  film.draw(moment);
  const cell = game.highlight && `cell${game.highlight.cell.join("_")}`;
  return {
    file: await film.paper.png(),
    name: fileName("png", game.name, `r${Math.ceil(position)}`, moment.phase, cell),
  };
}
