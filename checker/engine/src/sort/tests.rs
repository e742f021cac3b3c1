use super::*;

#[test]
fn it_sorts_as_the_standard_one_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in 0..200 {
        let mut items: Vec<_> = (0..count).map(|place| (random.u8(..9), place)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        items.order_by(|item| item.0);
        assert_eq!(items, expected);
    }
}

#[test]
fn it_keeps_one_of_each() {
    assert_eq!(distinct([3, 1, 3, 2, 1]), [1, 2, 3]);
}
