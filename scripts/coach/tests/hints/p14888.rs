fn extremes<const N: usize>(value: i64, rest: [i64; N], mut unused: [i64; 4]) -> (i64, i64) {
    super::extremes(value, &rest, &mut unused)
}
