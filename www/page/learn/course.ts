// How far a person is through a course. All tabs share it, as a link from a chat opens a new one.
import type { Puzzle } from "#engine";
import { browserStorages } from "../../common/storage.js";
import { COURSES, type Lesson } from "./courses.js";

const keyOf = (puzzle: Puzzle) => `blockstep:v2:course:${puzzle}`;

const MISSED = "x";

export class Course {
  readonly lessons: Lesson[];
  /** For each board that is done, whether every guess on it was right. */
  readonly results: boolean[];
  /** Whether a guess on the board that is on has been wrong. */
  hasMissed: boolean;
  readonly isBegun: boolean;

  constructor(readonly puzzle: Puzzle) {
    this.lessons = COURSES[puzzle];
    // Format v2 kept it in the tab.
    const saved =
      browserStorages.tab.get(keyOf(puzzle)) ?? browserStorages.shared.get(keyOf(puzzle));
    const marks = [...(saved ?? "").replace(MISSED, "").slice(0, this.lessons.length)];
    this.results = marks.map((mark) => mark === "1");
    this.hasMissed = saved?.endsWith(MISSED) ?? false;
    this.isBegun = saved !== undefined;
  }

  /** There is none once the course is over. */
  get lesson(): Lesson | undefined {
    return this.lessons[this.results.length];
  }

  get score(): number {
    return this.results.filter(Boolean).length;
  }

  /** At once, so that leaving the board and coming back does not clear it. */
  miss(): void {
    this.hasMissed = true;
    this.save();
  }

  finishBoard(): void {
    this.results.push(!this.hasMissed);
    this.hasMissed = false;
    this.save();
  }

  restart(): void {
    this.results.length = 0;
    this.save();
  }

  save(): void {
    const marks = this.results.map(Number).join("");
    browserStorages.shared.set(keyOf(this.puzzle), marks + (this.hasMissed ? MISSED : ""));
    browserStorages.tab.remove(keyOf(this.puzzle));
  }
}
