// The checker's engine has no simulators, so these are the npm package's.
import init, { BlockGame, Friends4 } from "../../lib/index.js";

await init();

export { BlockGame, Friends4 };

export const gameOf = ({ puzzle, board }) =>
  new (puzzle === "friends4" ? Friends4 : BlockGame)(board);
