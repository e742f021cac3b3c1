//! How events are cut into steps, and what is made of those that no recorder would write.

use super::friends4::{EXAMPLE, Program};
use super::{Tape, replay};
use crate::replay::code::Code;
use crate::replay::{Ending, Kind, Referee, Replay, Role};
use blockstep::internal::Stacks;

#[test]
fn what_a_line_does_after_a_call_is_a_step_of_its_own() {
    let replay = replay(EXAMPLE, |tape| {
        tape.step("check()").call(1).step("return").leave();
        tape.step("x = check()").call(1).step("return").leave().set("x", 1).returns(0)
    });
    assert_eq!(replay.lines(), [1, 2, 3, 2, 3, 4]);
    let passes = replay.passes(3..=3);
    assert_eq!(passes.iter().map(|pass| (pass.from, pass.to)).collect::<Vec<_>>(), [(2, 4)]);
    assert_eq!([0, 2, 3].map(|step| replay.step_over(step)), [2, 4, 4]);
    assert_eq!(
        [0, 1, 3].map(|from| replay.visit(2, from).and_then(|visit| visit.step)),
        [1, 3, 1].map(Some)
    );
}

#[test]
fn a_loop_starts_and_is_first_tested_in_one_step() {
    let replay = replay(EXAMPLE, |tape| {
        let site = tape.step_as(Role::Loop, "for r in rows").site(Role::Loop, "for r in rows");
        for is_entered in [1, 1, 0] {
            tape.step_as(Role::Loop, "for r in rows").event(Code::Branch, &[site, is_entered]);
        }
        tape.returns(0)
    });
    let turn = |step| replay.frame(step).line.loops.first().map(|turn| (turn.count, turn.total));
    assert_eq!([0, 1, 2, 3].map(turn), [Some((1, 2)), Some((2, 2)), Some((2, 2)), None]);
}

#[test]
fn a_generator_has_its_variables_again_when_it_goes_on() {
    let replay = replay(EXAMPLE, |tape| {
        tape.step("for x in cells()").call(1).step("yield").set("i", 7).event(Code::Suspend, &[5]);
        tape.step("use(x)").event(Code::Resume, &[5]).step("more").leave().returns(0)
    });
    assert_eq!([1, 2, 3].map(|step| replay.frame(step).variables.len()), [1, 0, 1]);
}

/// `while i < 1000`, stopped after 200 turns in which `i` takes these values.
fn stopped(value_at: fn(i32) -> i32) -> Kind {
    let replay = replay(EXAMPLE, |tape| {
        for turn in 0..200 {
            let head = tape.step_as(Role::Loop, "do i < 1000").site(Role::Loop, "do i < 1000");
            let name = [tape.site(Role::Name, "i"), tape.token(&value_at(turn).to_string())];
            let test = [tape.site(Role::Comparison, "i < 1000"), tape.token("True")];
            tape.event(Code::Value, &name).event(Code::Value, &test);
            tape.event(Code::Branch, &[test[0], 1]).event(Code::Branch, &[head, 1]);
        }
        Ending::Stopped { costliest: None }
    });
    replay.divergence().kind
}

#[test]
fn a_run_that_is_stopped_is_endless_only_if_its_loop_gets_no_nearer_its_end() {
    assert_eq!(stopped(|_| 0), Kind::Endless);
    assert_eq!(stopped(|turn| -turn), Kind::Endless);
    assert_eq!(stopped(|turn| turn), Kind::Slow);
}

#[test]
fn a_damaged_recording_never_panics() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut damaged = || {
        let mut tape = Tape::new(Stacks::probe());
        let ending = Program::default().run(&mut tape);
        for _ in 0..dice.usize(1..20) {
            let events = &mut tape.recording.events;
            let at = dice.usize(..events.len());
            events[at] = dice.choice([-1, 0, 1, 2, 3, 4, 5, 9, 99, i32::MAX, i32::MIN]).unwrap();
        }
        tape.into_run(ending)
    };
    let mut replays = 0;
    for _ in 0..300 {
        let (Some(probe), Some(run)) = (damaged(), damaged()) else { continue };
        let replay = Replay::new::<Stacks>(probe, run).unwrap();
        let lines = (0..replay.lines().len()).map(|step| replay.frame(step).line.number);
        assert_eq!(lines.collect::<Vec<_>>(), replay.lines());
        replays += 1;
    }
    assert!(replays > 200);
}
