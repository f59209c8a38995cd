fn root(mut parents: [usize; 5], member: usize) -> Text {
    let root = super::root(&mut parents, member);
    Text(format!("{root}, {parents:?}"))
}
