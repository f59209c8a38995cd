//! The calls that were open at the end of a recording, and how their arguments move.

use std::ops::RangeInclusive;
use tracer::recording::{Call, Recording, Value};
use tracer::{Holding, Labels};

/// An argument this far below every base case is taken to have missed them.
const FAR: i128 = 100;

/// The open calls of one function, outermost first. A long chain keeps only its two ends.
pub struct Chain {
    pub function: String,
    pub has_hidden_state: bool,
    pub labels: Vec<String>,
    pub series: Vec<Series>,
}

#[derive(Clone)]
pub struct Series {
    pub name: String,
    pub holding: Holding,
    pub values: Vec<Value>,
    /// The range of the slot's values in base cases: calls that returned without making a call.
    pub base: Option<RangeInclusive<i128>>,
}

impl Chain {
    /// The chain of the function with most open calls. `smaller` are runs on other cases.
    pub fn of(run: &Recording, smaller: &[Recording]) -> Option<Self> {
        let open = &run.totals.open;
        let calls_of = |function| open.iter().filter(move |call| call.function == function);
        let index = open.iter().map(|call| call.function).max_by_key(|&f| calls_of(f).count())?;
        let nodes = smaller.iter().chain([run]).flat_map(|run| &run.nodes);
        let leaves = nodes.filter(|node| node.below == 0 && node.result.is_some());
        let leaves: Vec<&Call> = leaves.map(|n| &n.call).filter(|c| c.function == index).collect();

        let function = &run.source.functions[index];
        let series = function.slots.iter().enumerate().map(|(at, slot)| {
            let ends = leaves.iter().filter_map(|call| measure(&call.values[at]));
            Series {
                name: slot.name.clone(),
                holding: slot.holding,
                values: calls_of(index).map(|call| call.values[at].clone()).collect(),
                base: ends.clone().min().zip(ends.max()).map(|(least, most)| least..=most),
            }
        });
        let labels = Labels::new(run);
        Some(Self {
            function: function.name.clone(),
            has_hidden_state: function.has_hidden_state,
            labels: calls_of(index).map(|call| labels.full_label(call)).collect(),
            series: series.collect(),
        })
    }

    /// The labels of a cycle that can never end: its last call has all the state of its first.
    pub fn sure_cycle(&self) -> Option<&[String]> {
        if self.has_hidden_state {
            return None;
        }
        self.first_return(|a, b| self.series.iter().all(|slot| slot.is_surely_same(a, b)))
    }

    /// The calls from one set of arguments until the same set comes again.
    /// `&mut` arguments and rising counters are not compared.
    pub fn round_trip(&self) -> Option<&[String]> {
        let is_unknown = |slot: &Series| slot.values.iter().any(Value::is_unknown);
        if self.series.iter().any(is_unknown) {
            return None;
        }
        let is_own = |slot: &&Series| slot.holding != Holding::Mutable && !slot.moves(|a, b| a < b);
        let own: Vec<_> = self.series.iter().filter(is_own).collect();
        let is_same = |a: usize, b: usize| own.iter().all(|slot| slot.is_surely_same(a, b));
        self.first_return(|a, b| is_same(a, b) && !is_same(b - 1, b))
    }

    fn first_return(&self, is_same: impl Fn(usize, usize) -> bool) -> Option<&[String]> {
        (1..self.labels.len()).find_map(|later| {
            let earlier = (0..later).rfind(|&earlier| is_same(earlier, later))?;
            Some(&self.labels[earlier..=later])
        })
    }
}

fn measure(value: &Value) -> Option<i128> {
    value.number.or(value.span.map(|span| span.length as i128))
}

impl Series {
    pub fn is_table(&self) -> bool {
        self.values.iter().any(|value| value.span.is_some())
    }

    pub fn numbers(&self) -> Vec<i128> {
        self.values.iter().filter_map(measure).collect()
    }

    pub fn is_falling(&self) -> bool {
        self.moves(|a, b| a > b)
    }

    /// Whether the value falls with every call, and is still above those of the base cases.
    pub fn nears_its_base(&self) -> bool {
        let Some(base) = &self.base else { return false };
        self.is_falling() && self.numbers().last() > Some(base.end())
    }

    /// Whether the value fell from zero or more to far below zero, and below every base case.
    pub fn has_run_past(&self) -> bool {
        let [first, .., last] = self.numbers()[..] else { return false };
        let floor = self.base.as_ref().map_or(0, |base| *base.start()).min(0);
        self.is_falling() && self.holding != Holding::Mutable && first >= 0 && last < floor - FAR
    }

    fn moves(&self, is_step: fn(i128, i128) -> bool) -> bool {
        let numbers = self.numbers();
        let are_all_numbers = numbers.len() == self.values.len();
        are_all_numbers && numbers.len() > 1 && numbers.windows(2).all(|n| is_step(n[0], n[1]))
    }

    /// Whether calls `a` and `b` had the same value. A table behind `&` is compared by its address.
    fn is_surely_same(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.values[a], &self.values[b]);
        let is_same_table = self.holding == Holding::Shared && a.span.is_some() && a.span == b.span;
        is_same_table || (a.digest.is_some() && a.digest == b.digest)
    }
}
