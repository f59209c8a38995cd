fn visit(node: usize, parent: usize, _neighbours: (), _parents: ()) -> [usize; 6] {
    let neighbours = [vec![], vec![3, 5], vec![3], vec![1, 2, 4], vec![3], vec![1]];
    let mut parents = [0; 6];
    super::visit(node, parent, &neighbours, &mut parents);
    parents
}
