//! What is said of made-up surveys. A case is written `INPUT ANSWER OUTPUT`, and then the output of
//! each usual mistake. `!` is a crash, `_` a space and `/` a line break.

use super::{across, usual};
use crate::survey::{Reply, Survey, Surveyed};
use judge_tests::judge::Mistake;
use judge_tests::program::{Bundle, Prefix};
use judge_tests::verdict::{Fault, Verdict};

fn cases(text: &str) -> Vec<Surveyed> {
    let case = |case: &str| {
        let words: Vec<_> =
            case.split(' ').map(|word| word.replace('_', " ").replace('/', "\n")).collect();
        let reply = |output: &String| match output {
            _ if output == "!" => Reply::Other,
            _ if *output == words[1] => Reply::Right,
            _ => {
                let output = Prefix { bytes: output.clone().into(), is_cut: false };
                Reply::of(Some(&Fault::Rejected(Verdict::Wa, String::new())), &output)
            }
        };
        let [input, answer, output] = [0, 1, 2].map(|at| words[at].clone());
        let of_mistakes = words[3..].iter().map(reply).collect();
        Surveyed {
            reply: reply(&output),
            is_cut: output.ends_with('…'),
            input,
            answer,
            output,
            of_mistakes,
        }
    };
    text.split(", ").map(case).collect()
}

#[test]
fn one_output_for_every_input_needs_several_different_answers() {
    for (survey, is_said) in [
        ("a 1 7, b 2 7, c 7 7, d 4 !", true),
        ("a 1 7, b 2 7, c 2 7, d 4 !", false),
        ("a 1 7, b 2 7, c 3 8", false),
    ] {
        assert_eq!(across::same_output(&cases(survey)).is_some(), is_said, "{survey}");
    }
}

#[test]
fn an_output_is_idle_if_it_is_mostly_0_or_the_input() {
    let mixed = |idle, busy| format!("{}a 0 0", "a 1 0, ".repeat(idle) + &"a 1 2, ".repeat(busy));
    for (survey, is_idle) in [
        (mixed(3, 2), true),
        (mixed(2, 0), false),
        (mixed(3, 3), false),
        (mixed(9, 4), true),
        (mixed(9, 5), false),
        ("a 1 a, b 2 b, c 3 c".into(), true),
        ("a a a, b b b, c 3 c".into(), false),
    ] {
        assert_eq!(across::is_mostly_idle(&cases(&survey)), is_idle, "{survey}");
    }
}

#[test]
fn a_line_is_named_only_if_it_is_the_wrong_one_in_several_cases() {
    let wanted = "only line 2 is wrong, on all 3 wrong cases that were tried";
    for (survey, wanted) in [
        ("a 1/2 1/3, b 1/2 1_/4, c 1/2 1/5//, d 1/2 !, e 1/2 9…", Some(wanted)),
        ("a 1/2 1/3, b 1/2 1/4", None),
        ("a 1/2 1/3, b 1/2 1/4, c 1/2 0/2", None),
        ("a 1/2 1/3, b 1/2 1/4, c 1/2 1/5/6", None),
        ("a 1 2, b 1 3, c 1 4", None),
    ] {
        assert_eq!(across::one_line(&cases(survey)).as_deref(), wanted, "{survey}");
    }
}

#[test]
fn a_mistake_is_named_only_beyond_chance() {
    for (survey, wanted) in [
        (
            "a 1 5 5, b 2 6 6, c 3 3 3",
            "on 2 cases it gives the same wrong answers as a usual mistake:\nM0. Why?",
        ),
        ("a 1 5_5 5_5, b 2 2 2", "on 1 case it gives the same wrong answer as"),
        ("a 1 5 5, b 2 2 2", ""),
        ("a 1 5 5, a 1 5 5, b 2 2 2", ""),
        ("a 1 5 5, b 2 5 5", ""),
        ("a 1 5 5, b 2 6 6, c 3 7 8", ""),
        ("a 1 9 1, b 2 6 6, c 3 7 7, d 4 8 8", ""),
        ("a 1 0 0, b 2 0 0, c 3 0 0, d 4 4 4", ""),
        // A mistake that crashes says nothing of a case.
        ("a 1 5 5, b 2 6 6, c 3 7 !", "on 2 cases"),
        // The program fails other cases too.
        ("a 1 5 5, b 2 6 6, c 3 7 3", ""),
        ("a 1 5 5, b 2 6 6, c 3 7 7, d 4 8 4", "It also fails 1 other case"),
        ("a 1 1_2_3_4_5_6 1_2_3_4_5_6, d 4 8 4", "It also fails 1 other case"),
        ("a 1 1_2_3_4_5 1_2_3_4_5, d 4 8 4", ""),
        // Two mistakes match.
        ("a 1 5 5 5, b 2 6 6 6", ""),
        ("a 1 5 5 5, b 2 6 6 6, c 3 7 ! 7", "M1"),
    ] {
        let cases = cases(survey);
        let mistake = |index| Mistake {
            name: String::new(),
            verdict: Verdict::Wa,
            title: format!("M{index}"),
            question: "Why?".into(),
            bundle: Bundle {
                path: "a.rs".into(),
                text: String::new(),
                edition: Default::default(),
            },
            is_edit: true,
        };
        let mistakes = (0..cases[0].of_mistakes.len()).map(mistake).collect();
        let said = usual::find(&Survey { mistakes, cases })
            .map(|found| found.to_string())
            .unwrap_or_default();
        assert!(said.contains(wanted) && said.is_empty() == wanted.is_empty(), "{survey}: {said}");
        assert_eq!(said.contains("also fails"), wanted.contains("also fails"), "{survey}: {said}");
    }
}
