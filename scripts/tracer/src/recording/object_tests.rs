//! Which snapshots are taken for one object, on addresses that are made up.

use super::objects::Objects;
use super::replay::Replay;
use crate::events::{
    Call, CallStart, Event, LoggedRow, Observation, Return, Shape, Snapshot, Span,
};
use crate::instrument::{Holding, Slot, SlotKind, Source};
use judge_tests::program::Bundle;
use Holding::{Mutable, Owned, Shared};

/// A list of bytes. `owner` is the address of its `Vec`, if it is a whole one.
fn list(address: usize, length: usize, owner: Option<usize>) -> Snapshot {
    let span = Span { address, item_size: 1, length, owner };
    Snapshot { shape: Shape::List, span, rows: vec![0], ..Snapshot::default() }
}

fn enter(
    objects: &mut Objects,
    snapshot: &Snapshot,
    holding: Holding,
) -> (usize, Option<(usize, usize)>) {
    let slot = Slot { name: "list".into(), holding, kind: SlotKind::Parameter };
    let part = objects.enter(std::slice::from_ref(snapshot), &[slot])[0];
    (part.object, part.slice)
}

fn with_objects(work: impl FnOnce(&mut Objects)) {
    let row = LoggedRow { length: 4, text: "1\t2\t3\t4\t".into() };
    let mut objects = Objects::default();
    objects.rows.add(&row);
    work(&mut objects);
}

#[test]
fn an_address_counts_only_inside_what_the_caller_holds_and_cannot_move() {
    let (vec, slice) = (list(100, 4, Some(8)), list(100, 4, None));
    let wider_items =
        Snapshot { span: Span { item_size: 2, ..list(100, 2, None).span }, ..slice.clone() };
    let (same, new) = ((0, None), (1, None));
    for (outer, holding, inner, wanted) in [
        (&slice, Mutable, slice.clone(), same),
        (&slice, Mutable, list(101, 3, None), (0, Some((1, 3)))),
        (&slice, Mutable, list(104, 0, None), (0, Some((4, 0)))),
        (&slice, Mutable, list(101, 4, None), new),
        (&slice, Mutable, list(105, 0, None), new),
        (&slice, Mutable, list(99, 2, None), new),
        (&slice, Mutable, wider_items, new),
        (&slice, Mutable, Snapshot { shape: Shape::Grid, ..slice.clone() }, new),
        (&slice, Owned, slice.clone(), new),
        (&vec, Mutable, list(500, 9, Some(8)), same),
        (&vec, Mutable, list(100, 4, Some(16)), new),
        (&vec, Shared, list(101, 3, None), (0, Some((1, 3)))),
        // The `Vec` may have grown, and something else may now lie where its items were.
        (&vec, Mutable, list(101, 3, None), new),
    ] {
        with_objects(|objects| {
            enter(objects, outer, holding);
            assert_eq!(
                enter(objects, &inner, Shared),
                wanted,
                "{inner:?} in {holding:?} {outer:?}"
            );
        });
    }
}

#[test]
fn a_vec_stays_where_it_was_sliced_until_a_call_has_it_whole() {
    let (vec, half) = (list(100, 4, Some(8)), list(102, 2, None));
    with_objects(|objects| {
        enter(objects, &vec, Mutable);
        objects.before_slicing(&list(900, 4, None));
        assert_eq!(enter(objects, &half, Mutable), (1, None));
        objects.leave(None);
        objects.before_slicing(&vec);
        assert_eq!(enter(objects, &half, Mutable), (0, Some((2, 2))));
        assert_eq!(enter(objects, &list(103, 1, None), Mutable), (0, Some((3, 1))));
        (0..2).for_each(|_| objects.leave(None));
        assert_eq!(enter(objects, &vec, Mutable), (0, None));
        objects.leave(None);
        assert_eq!(enter(objects, &half, Mutable), (2, None));
    });
}

#[test]
fn a_change_may_be_from_below_unless_every_call_below_showed_the_object() {
    let (whole, half) = (list(100, 4, None), list(100, 2, None));
    let after = |holding, between: &dyn Fn(&mut Objects)| {
        let mut may_be_below = false;
        with_objects(|objects| {
            enter(objects, &whole, holding);
            between(objects);
            objects.seen.clear();
            objects.leave(Some(std::slice::from_ref(&whole)));
            may_be_below = objects.seen[&0].may_be_below;
        });
        may_be_below
    };
    let call = |objects: &mut Objects, given: &Snapshot, holding, shows_it: bool| {
        enter(objects, given, holding);
        objects.leave(shows_it.then_some(std::slice::from_ref(given)));
    };
    assert!(!after(Mutable, &|_| {}));
    assert!(!after(Mutable, &|objects| call(objects, &whole, Mutable, true)));
    assert!(!after(Mutable, &|objects| call(objects, &whole, Shared, false)));
    assert!(after(Mutable, &|objects| call(objects, &whole, Mutable, false)));
    assert!(after(Mutable, &|objects| call(objects, &list(900, 4, None), Mutable, true)));
    assert!(after(Mutable, &|objects| objects.miss_calls()));
    // A `Cell` can change behind a `&`.
    assert!(after(Shared, &|_| {}));
    assert!(after(Shared, &|objects| objects.before_slicing(&whole)));
    for (seen_again, is_still_in_doubt) in [(&whole, false), (&half, true)] {
        let between = |objects: &mut Objects| {
            objects.miss_calls();
            call(objects, seen_again, Mutable, true);
        };
        assert_eq!(after(Mutable, &between), is_still_in_doubt);
    }
}

#[test]
fn a_slicing_counts_only_for_the_call_that_made_it() {
    let text = "fn f(list: &mut Vec<u8>) { f(list) }".into();
    let source =
        Source::read(&Bundle { path: "a.rs".into(), text, edition: Default::default() }).unwrap();
    let (vec, half) = (list(100, 4, Some(8)), list(102, 2, None));
    let start = |number, given: &Snapshot| {
        let call = Call { number, ..Call::default() };
        Event::CallStart(CallStart { call, snapshots: Some(vec![given.clone()]) })
    };
    let slicing = || Event::Slicing(Observation { calls: 2, snapshots: vec![vec.clone()] });
    let end = || Event::Return(Return::default());
    for (between, objects) in [([end(), slicing()], 1), ([slicing(), end()], 2)] {
        let row = Event::LoggedRow(LoggedRow { length: 4, text: "1\t2\t3\t4\t".into() });
        let mut events = vec![row, start(1, &vec), start(2, &vec)];
        events.extend(between);
        events.extend([Event::Dropped(2), start(3, &half)]);
        assert_eq!(Replay::of(&source, &events).objects.all.len(), objects);
    }
}

#[test]
fn a_slice_changes_its_object_only_through_a_mutable_borrow() {
    for (holding, wanted) in [(Mutable, ["1", "2", "1", "2"]), (Shared, ["1", "2", "3", "4"])] {
        with_objects(|objects| {
            enter(objects, &list(100, 4, None), holding);
            enter(objects, &list(102, 2, None), Shared);
            assert_eq!(objects.now[0].rows[0].cells, wanted);
        });
    }
}
