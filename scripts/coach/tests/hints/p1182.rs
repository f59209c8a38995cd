fn count<const N: usize>(list: [i32; N], target: i32) -> u32 {
    super::count(&list, target)
}
