fn move_tower(disks: u32, from: u8, to: u8, spare: u8, _out: ()) -> Text {
    lines(|out| super::move_tower(disks, from, to, spare, out))
}
