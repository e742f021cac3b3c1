// What is on the page at the moment that it is shared.
import type { Reading } from "#engine";
import { type Attributes, checksum, type View } from "../../../src/js/link.js";
import type { Game } from "../../figures/game-film.js";
import { phaseAt } from "../../player/timetable.js";
import type { PageContext } from "../context.js";

export class Shown {
  readonly position: number;
  /** The round and the phase, as a link or a tag says them. */
  readonly moment: Attributes;
  readonly view: View;
  #game: Omit<Game, "stage">;

  constructor(
    private readonly page: PageContext,
    readonly reading: Reading,
  ) {
    const { player, settings, highlight, tab } = page;
    const { stage, scores } = player;
    this.position = player.playhead.position;
    const phase = stage && phaseAt(stage, scores, this.position);
    this.moment = {
      ...(this.position > 0 && { round: `${Math.ceil(this.position)}` }),
      ...(phase && { phase }),
    };
    this.view = {
      ...(tab !== "board" && { tab }),
      ...(highlight && { cell: `${highlight.cell}` }),
    };
    this.#game = {
      scores,
      highlight,
      lang: settings.lang,
      name: `${reading.puzzle}-${checksum(reading.link)}`,
    };
  }

  /** On a stage of its own, as the player's is fitted to the screen. */
  async withGame<Made>(make: (game: Game) => Made | Promise<Made>): Promise<Made> {
    const stage = new this.page.engine.Stage(this.reading.link, this.reading.puzzle);
    try {
      return await make({ ...this.#game, stage });
    } finally {
      stage.free();
    }
  }
}
