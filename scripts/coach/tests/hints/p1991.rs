fn walk(_tree: (), node: char, order: &str, _out: ()) -> Text {
    let tree = [('B', 'C'), ('.', 'D'), ('.', '.'), ('.', '.')];
    lines(|out| super::walk(&tree, node, order, out))
}
