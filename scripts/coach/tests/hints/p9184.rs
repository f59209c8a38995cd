fn w(a: i32, b: i32, c: i32, _memo: ()) -> i32 {
    super::w(a, b, c, &mut HashMap::new())
}
