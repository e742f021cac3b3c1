import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Playhead } from "../../www/player/playhead.ts";
import { TIMING } from "../../www/player/timetable.ts";

function playheadOf(rounds) {
  const events = [];
  const playhead = new Playhead((event) => events.push(`${event} ${playhead.round}`));
  playhead.reset(rounds, 0);
  return { playhead, events };
}

test("the round changes at once, and the picture follows it", () => {
  const { playhead, events } = playheadOf(2);
  playhead.next();
  assert.deepEqual([playhead.round, playhead.position, events], [1, 0, ["step 1"]]);
  playhead.advance(TIMING.round / 2);
  assert.equal(playhead.position, 0.5);
  playhead.advance(TIMING.round);
  assert.deepEqual([playhead.position, playhead.isBusy], [1, false]);
});

test("a game plays alike in one long tick and in many short ones", () => {
  for (const ticks of [1, 1000]) {
    const { playhead, events } = playheadOf(3);
    playhead.play();
    for (let tick = 0; tick < ticks; tick++) playhead.advance(10_000 / ticks);
    assert.deepEqual([events, playhead.playing], [["step 1", "step 2", "step 3", "end 3"], false]);
  }
});

test("a loop starts again after its pause, and speed scales all of it", () => {
  const { playhead, events } = playheadOf(1);
  Object.assign(playhead, { loop: true, speed: 2 });
  playhead.play();
  playhead.advance((TIMING.round + TIMING.beforeLoop) / 2 - 1);
  assert.deepEqual(events, ["step 1", "end 1"]);
  playhead.advance(2);
  assert.deepEqual([events.at(-1), playhead.playing], ["step 0", true]);
});

test("three phases make a round, forwards and back", () => {
  const { playhead } = playheadOf(2);
  const goals = [1, 1, 1, 1, -1, -1].map((direction) => {
    playhead.stepPhase(direction);
    return Math.round(playhead.goal * 3);
  });
  assert.deepEqual(goals, [1, 2, 3, 4, 3, 2]);
});

test("whatever is pressed, the picture stays within the game and then comes to rest", () => {
  const press = fc.tuple(
    fc.constantFrom("play", "pause", "next", "previous", "seek", "advance"),
    fc.oneof(fc.integer({ min: -1, max: 5 }), fc.nat(3000)),
  );
  const property = fc.property(fc.nat(4), fc.array(press), (rounds, presses) => {
    const { playhead } = playheadOf(rounds);
    for (const [method, amount] of presses) {
      playhead[method](amount);
      assert.ok(playhead.position >= 0 && playhead.position <= rounds);
      assert.ok(playhead.goal <= playhead.round && playhead.goal >= playhead.round - 1);
    }
    playhead.advance(60_000);
    assert.equal(playhead.isBusy, false);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
