/// The value of each store. It sorts once for each K, until there is no K-th store.
fn sort<const N: usize>(list: [i32; N], _stores: ()) -> Text {
    let values = (1..).map_while(|wanted| {
        let mut stores = Stores { count: 0, wanted, found: -1 };
        super::sort(&mut list.clone(), &mut stores);
        (stores.found != -1).then(|| format!("{} ", stores.found))
    });
    Text(values.collect())
}

fn merge(left: [i32; 2], right: [i32; 2]) -> Vec<i32> {
    super::merge(&left, &right)
}
