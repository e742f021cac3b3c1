use super::ReasonCode::*;
use super::*;
use crate::with_rules;

fn graded(board: &str, chosen: &[Cell]) -> Grade {
    let (puzzle, grid) = crate::parse::plain::read(board, None).unwrap();
    with_rules!(puzzle, R => grade(&R::new(grid).unwrap(), chosen))
}

fn codes(board: &str, chosen: &[Cell]) -> Vec<ReasonCode> {
    graded(board, chosen).reasons.iter().map(|reason| reason.code).collect()
}

#[test]
fn tiles_get_their_true_reason() {
    let left = [(0, 0), (0, 1), (1, 0), (1, 1)];
    assert_eq!(codes("AAB/AAC", &left), []);
    assert_eq!(codes("AB/BA", &[]), []);
    assert_eq!(codes("AAB/AAC", &[(0, 2)]), [InSquare, NoSquare]);
    assert_eq!(codes("AAA/AAC", &[(0, 2)]), [InSquare, OnlyTouches]);
    assert_eq!(codes("BB/AA/AA/BB", &[(0, 0)]), [InSquare, NotYet]);
    let Grade { missed, reasons, .. } = graded("AAA/AAA", &left);
    assert_eq!((missed, reasons[0].code), (vec![(0, 2), (1, 2)], InOverlap));
    assert_eq!(reasons[0].related, [(0, 1), (0, 2), (1, 1), (1, 2)]);
}

#[test]
fn a_piece_is_chosen_whole_and_gets_its_true_reason() {
    assert_eq!(codes("100/111", &[(1, 2), (0, 2)]), []);
    assert_eq!(codes("111/100", &[(0, 0)]), [Beneath]);
    assert_eq!(codes("1200/1222/1100", &[(0, 0)]), [Open, Covered]);
    assert_eq!(codes("22200/20000/00100/00111", &[]), [OnlyGapsMatter]);
    assert_eq!(graded("111/100", &[(0, 0)]).extra.len(), 4);
}
