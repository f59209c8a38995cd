//! Help, and calls that are wrong.

use crate::{Check, Fixture};

#[test]
fn every_command_has_help_and_refuses_an_unknown_flag() {
    let fixture = Fixture::new();
    let names =
        ["judge", "bundle", "practice", "hint", "run", "trace", "new", "add", "stress", "list"];
    fixture.coach("--help").gives(0, &names);
    fixture.coach("jugde").gives(2, &[&["no command \"jugde\""], &names[..]].concat());
    for name in names {
        let usage = format!("usage: cargo coach {name}");
        fixture.coach(&format!("{name} --help")).gives(0, &[&usage]);
        fixture.coach(&format!("{name} --what")).gives(2, &["no flag --what", &usage]);
    }
}

#[test]
fn a_wrong_call_names_its_cause() {
    let fixture = Fixture::new();
    for (call, cause) in [
        ("bundle --cpy", "[--stdout] [--copy]"),
        ("judge 9", "choose from 1000, or add it: cargo coach new 9"),
        ("judge my.rs", "\"my.rs\" is not an ID"),
        ("judge 1000 missing.rs", "cannot read missing.rs"),
        ("judge 1000 problems", "problems is not a file"),
        ("judge 1000 my.go", "cargo coach judge 1000 -- COMMAND"),
        ("judge 1000 a.rs b.rs", "\"b.rs\" was not expected"),
        ("judge 1000 a.rs -- cat", "\"a.rs\" was not expected"),
        ("judge 1000 --", "-- needs COMMAND"),
        ("judge 1000 -- no-such-program", "cannot run no-such-program"),
        ("judge 1000 --time-limit", "--time-limit needs SECONDS"),
        ("judge 1000 --time-limit 0", "from 0.001 to 3600"),
        ("judge 1000 --time-limit NaN", "from 0.001 to 3600"),
        ("judge 1000 --memory-limit=1e99", "from 1 to 16384"),
        ("judge 1000 --case samples/9.in", "has no case"),
        ("add 1000", "say what to add"),
        ("add 1000 hints", "cannot be added"),
        ("stress", "ID is missing"),
        ("stress 1000 --seconds 0", "from 0.001 to 3600"),
        ("list 1000", "\"1000\" was not expected"),
        ("run 1000 --case samples/9.in", "give a name like samples/1.in, or generated/SIZE-SEED"),
        ("run 1000 --case generated/101-1", "has no case"),
        ("run 1000 --case generated/1-1", "has no generator.rs"),
        ("trace 1000 --case samples/1.in --input 3", "not both"),
        ("practice 1000 --once=no", "takes no value"),
    ] {
        fixture.coach(call).gives(2, &[cause, "help: "]);
    }
}

#[test]
fn outside_a_workspace_it_says_where_to_go() {
    let fixture = Fixture::new();
    let top = fixture.root.ancestors().last().unwrap();
    fixture.coach("judge").current_dir(top).gives(2, &["change to your checkout"]);
}
