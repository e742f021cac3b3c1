//! The JavaScript contract and the painter, in a browser.
#![cfg(target_arch = "wasm32")]

mod model;
#[path = "model/random.rs"]
mod random;

use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;

wasm_bindgen_test_configure!(run_in_browser);

/// Evaluates JavaScript with the crate's exports in scope, and returns the result as JSON.
async fn evaluate(source: &str) -> String {
    let script = format!(
        "import('/wasm-bindgen-test').then(({{ Friends4, BlockGame, Stage, parse }}) => {{
            const refusal = (make) => {{
                try {{ make(); }} catch (e) {{ return [e instanceof Error, e.code, e.row, e.col].join(' ').trim(); }}
            }};
            return JSON.stringify((() => {{ {source} }})());
        }})"
    );
    let promise: js_sys::Promise = js_sys::eval(&script).unwrap().unchecked_into();
    promise.await.unwrap().as_string().unwrap()
}

#[wasm_bindgen_test]
fn simd_matches_the_naive_model() {
    let mut rng = fastrand::Rng::with_seed(5);
    (0..400).for_each(|_| model::check_friends4(&random::random_letters(&mut rng)));
    (0..60).for_each(|_| model::check_block_game(&random::random_pieces(&mut rng)));
}

#[wasm_bindgen_test]
async fn steps_are_plain_data() {
    assert_eq!(
        evaluate("return new Friends4([['B', 'C'], ['A', 'A'], ['A', 'A']]).next_step()").await,
        r#"{"round":1,"squares":[[1,0]],"cleared":[[1,0],[1,1],[2,0],[2,1]],"falls":[{"col":0,"from":0,"to":2},{"col":1,"from":0,"to":2}],"board":["..","..","BC"],"score":4}"#
    );
    assert_eq!(
        evaluate("return new BlockGame([[0, 9, 0], [9, 9, 9]]).next_step()").await,
        r#"{"round":1,"cleared":[[0,1],[1,0],[1,1],[1,2]],"pieces":[9],"drops":[[0,0],[0,2]],"board":[[0,0,0],[0,0,0]],"score":1}"#
    );
    let over = "const game = new Friends4('AB/BA'); return [game.next_step() === undefined, game.board(), parse('AB/BA')]";
    assert_eq!(
        evaluate(over).await,
        r#"[true,["AB","BA"],{"puzzle":"friends4","board":["AB","BA"],"notes":[]}]"#
    );
}

/// The two languages spell a step's lists out separately.
#[wasm_bindgen_test]
async fn javascript_gets_the_steps_that_rust_does() {
    fn json(value: &impl serde::Serialize) -> String {
        js_sys::JSON::stringify(&serde_wasm_bindgen::to_value(value).unwrap()).unwrap().into()
    }
    async fn steps_of(class: &str, board: String) -> String {
        let source = format!(
            "const game = new {class}({board});
            return Array.from({{ length: game.rounds() }}, () => game.next_step())"
        );
        evaluate(&source).await
    }
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..60 {
        let rows = random::random_letters(&mut rng);
        let mut game = blockstep::Friends4::new(&rows).unwrap();
        let steps: Vec<_> = std::iter::from_fn(|| game.next_step()).collect();
        assert_eq!(steps_of("Friends4", json(&rows)).await, json(&steps));

        let rows = random::random_pieces(&mut rng);
        let mut game = blockstep::BlockGame::new(&rows).unwrap();
        let steps: Vec<_> = std::iter::from_fn(|| game.next_step()).collect();
        assert_eq!(steps_of("BlockGame", json(&rows)).await, json(&steps));
    }
}

#[wasm_bindgen_test]
async fn bad_input_throws_a_coded_error_and_the_next_board_works() {
    for (call, expected) in [
        ("new Friends4()", "bad_argument"),
        ("new Friends4({ length: 2 })", "bad_argument"),
        ("new Friends4([])", "empty"),
        ("new Friends4(['AA', 7])", "bad_argument 1"),
        ("new Friends4(['AA', 'A', 'AA'])", "ragged 1"),
        ("new Friends4(['AA', 'Aa'])", "bad_tile 1 1"),
        ("new Friends4(['AA', 'A😀'])", "bad_tile 1 1"),
        ("new Friends4(['AA', 'A\\0'])", "bad_tile 1 1"),
        ("new Friends4([['A', 'AB']])", "bad_tile 0 1"),
        ("new Friends4([['A', null]])", "bad_tile 0 1"),
        ("new Friends4(['A'.repeat(1e7)])", "too_large 0"),
        ("new Friends4('가'.repeat(2e6))", "too_large"),
        ("new BlockGame(new Array(2 ** 32 - 1))", "too_large"),
        ("new BlockGame([new Array(2 ** 32 - 1)])", "too_large 0"),
        ("new BlockGame(new Array(3))", "bad_argument 0"),
        ("new BlockGame(['100', '111'])", "bad_argument 0"),
        ("new BlockGame([[0, '1']])", "bad_id 0 1"),
        ("new BlockGame([[0, null]])", "bad_id 0 1"),
        ("new BlockGame([[0, true]])", "bad_id 0 1"),
        ("new BlockGame([[0, NaN]])", "bad_id 0 1"),
        ("new BlockGame([[0, -1]])", "bad_id 0 1"),
        ("new BlockGame([[0, 0.5]])", "bad_id 0 1"),
        ("new BlockGame([[0, 2 ** 32]])", "bad_id 0 1"),
        ("new BlockGame([[0, 1n]])", "bad_id 0 1"),
        ("new BlockGame([[0, Symbol()]])", "bad_id 0 1"),
        ("new BlockGame([[0, [[[0]]]]])", "bad_id 0 1"),
        ("new BlockGame([Object.defineProperty([0], 1, { get() { throw 1; } })])", "bad_id 0 1"),
        ("new BlockGame([[0, 1]])", "bad_shape 0 1"),
        ("parse(null)", "bad_argument"),
        ("parse('AA/AA', 'chess')", "bad_argument"),
        ("parse('['.repeat(1e5))", "too_large"),
        ("new Stage('v1:f:4294967298x2:0')", "too_large"),
        ("new Stage('solution(2, 2, [\"AA\", \"AA\"])')", "bad_tile 0 0"),
    ] {
        let source = format!("return [refusal(() => {call}), new Friends4(['AA', 'AA']).answer()]");
        assert_eq!(evaluate(&source).await, format!(r#"["true {expected}",4]"#), "{call}");
    }
}

#[wasm_bindgen_test]
async fn a_bad_round_moves_nothing() {
    let source = "const game = new Friends4('AA/BB/BB/AA');
        game.seek(1);
        const rounds = [-1, 3, 0.5, NaN, Infinity, 2 ** 32, '0', null, undefined];
        return [...new Set(rounds.map((round) => refusal(() => game.seek(round)))), game.round()]";
    assert_eq!(evaluate(source).await, r#"["true bad_round",1]"#);
}

#[wasm_bindgen_test]
async fn the_stage_paints_a_tile_and_then_its_socket() {
    let source = "const context = Object.assign(document.createElement('canvas'), { width: 200, height: 200 }).getContext('2d');
        const stage = new Stage('AA/AA');
        stage.fit(200, 200, 1);
        const [left, top, width] = stage.geometry();
        return [0, 1].map((position) => {
            stage.paint(context, position);
            return [...context.getImageData(left + width / 10, top + width / 4, 1, 1).data];
        })";
    assert_eq!(evaluate(source).await, "[[255,122,133,255],[30,34,50,255]]");
}

#[wasm_bindgen_test]
async fn the_stage_draws_any_grid_with_its_marks_and_maps_points_to_cells() {
    let source = "const context = Object.assign(document.createElement('canvas'), { width: 400, height: 400 }).getContext('2d');
        const stage = new Stage('AA/AA');
        stage.fit(400, 400, 1);
        const marks = [
            { kind: 'cell', cells: [[1, 1]], tone: 'green', style: 'dot' },
            { kind: 'outside', cell: [9, 0], text: '', tone: 'bad' },
            { kind: 'box', from: [0, 0], to: [1, 1], tone: 'cyan' },
        ];
        stage.show({ cells: [0, 67, 0, 0], marks, border: true });
        stage.paint(context, 0);
        const [left, top, width] = stage.geometry();
        const point = (row, col) => [left + col * width / 2, top + row * width / 2];
        const color = (row, col) => [...context.getImageData(...point(row, col), 1, 1).data.slice(0, 3)];
        return [color(0.5, 1.2), color(1.22, 1.22), color(1, 0), color(2.5, 0.5)[2] < 36, stage.cellAt(...point(1.5, -0.5))]";
    assert_eq!(evaluate(source).await, "[[255,201,77],[141,255,107],[61,240,255],true,[1,-1]]");
}
