fn extend<const N: usize>(chosen: [usize; N], n: usize, m: usize, _out: ()) -> Text {
    lines(|out| super::extend(&mut chosen.into(), n, m, out))
}
