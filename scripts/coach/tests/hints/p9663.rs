fn place<const N: usize>(queens: [usize; N], size: usize) -> u32 {
    super::place(&mut queens.into(), size)
}
