// Every kind of edit, for every language. Each is made from the code alone, and no rule of a puzzle.
import { addedTerms, droppedTerms, guards, negations } from "./conditions.js";
import type { Edits } from "./edit.js";
import { copies, rearrangements, reversals } from "./loops.js";
import { names, namesThroughout, properties, strayNames, swaps } from "./names.js";
import { guessedRepeats, repetitions } from "./repeats.js";
import { returns } from "./returns.js";
import {
  emptiedCells,
  emptiedTops,
  jumps,
  missingSiblings,
  moves,
  removals,
  resets,
} from "./statements.js";
import { initialisers, marks, numbers, offsets, starts, words } from "./tokens.js";

export const EDITS: Edits[] = [
  words,
  numbers,
  offsets,
  starts,
  initialisers,
  marks,
  names,
  strayNames,
  properties,
  swaps,
  namesThroughout,
  negations,
  droppedTerms,
  addedTerms,
  guards,
  removals,
  moves,
  jumps,
  resets,
  emptiedCells,
  emptiedTops,
  missingSiblings,
  reversals,
  rearrangements,
  copies,
  repetitions,
  guessedRepeats,
  returns,
];
