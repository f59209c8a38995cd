use super::*;
use crate::testing::Random;

const PAGE: &str = include_str!("../../tests/pages/sum.html");

fn refusal(text: &str) -> String {
    Page::parse(text).unwrap_err().cause
}

#[test]
fn a_page_gives_its_facts_and_its_samples_byte_for_byte() {
    let sample = |input: &str, output: &str| Sample { input: input.into(), output: output.into() };
    let rules = [
        "extra-time = false",
        "special-judge = true",
        "java-time-limit-ms = 2500",
        "python-memory-limit-mb = 512",
    ];
    let wanted = Page {
        id: Id(4779),
        title: "합 <b> & \"$x$\"".into(),
        time: Some(Duration::from_millis(250)),
        memory: Some(Bytes::mb(8)),
        rules: rules.map(String::from).into(),
        tolerance: None,
        samples: vec![
            sample("\n1 < 2 &amp; it's id=\"sample-input-7\"\u{a0}\n", " *\n* *"),
            sample("", "별\n"),
        ],
    };
    assert_eq!(Page::parse(PAGE).unwrap(), wanted);
    assert_eq!(Page::parse(&PAGE.replace('\n', "\r\n")).unwrap(), wanted);
}

#[test]
fn a_title_is_one_plain_line_with_each_formula_once() {
    let formula = "<mjx-container><mjx-assistive-mml><mi>x</mi></mjx-assistive-mml>\
                   <span class=\"mjx-copytext\">$x$</span></mjx-container>\n&#27;[0m 끝";
    let page = Page::parse(&PAGE.replace("&lt;b&gt; &amp; &quot;$x$&quot;", formula)).unwrap();
    assert_eq!(page.title, "합 $x$ [0m 끝");
}

#[test]
fn what_cannot_be_judged_or_read_is_refused_with_the_reason() {
    for (old, new, cause) in [
        ("label-spj", "label-interactive", "4779 is interactive"),
        ("label-spj", "label-func", "asks for a function"),
        ("label-spj", "label-class", "asks for a class"),
        ("label-spj", "label-two-steps", "two steps"),
        ("content=\"4779\"", "content=\"../5\"", "not a problem's page"),
        ("<!DOCTYPE", "MIME-Version: 1.0\n<!DOCTYPE", "not a whole page"),
        ("&nbsp;", "&eacute;", "cannot be read exactly"),
        ("* *</pre>", "* *<br></pre>", "cannot be read exactly"),
        ("sample-output-1", "sample-output-3", "cannot be read exactly"),
        ("sample-input-2", "sample-output-2", "cannot be read exactly"),
        ("sample-output-2", "other", "cannot be read exactly"),
    ] {
        assert!(refusal(&PAGE.replace(old, new)).contains(cause), "{new}");
    }
}

#[test]
fn a_cut_page_is_refused_and_a_garbled_one_never_panics() {
    let letters: Vec<char> = PAGE.trim_end().chars().collect();
    for end in 0..letters.len() {
        assert!(Page::parse(&String::from_iter(&letters[..end])).is_err());
    }
    let mut random = Random(1008);
    let mut pages = 0;
    for _ in 0..1000 {
        let mut garbled = letters.clone();
        for _ in 0..=random.below(4) {
            let at = random.below(garbled.len());
            let end = garbled.len().min(at + random.below(20));
            garbled.splice(
                at..end,
                random.pick(&["", "<", ">", "\"", "&", "&#", "별", "=", "\x1b"]).chars(),
            );
        }
        let Ok(page) = Page::parse(&String::from_iter(garbled)) else { continue };
        assert!(!page.title.contains(char::is_control) && page.samples.len() <= 2);
        pages += 1;
    }
    assert!(pages > 100);
}

#[test]
fn styling_in_a_sample_and_the_label_for_partial_scores_change_nothing() {
    for (old, new) in [
        ("* *</pre>", "*<span class=\"space\"> </span><b>*</b></pre>"),
        ("label-spj", "label-partial"),
    ] {
        assert_eq!(Page::parse(&PAGE.replace(old, new)).unwrap(), Page::parse(PAGE).unwrap());
    }
}

#[test]
fn a_tolerance_is_taken_only_where_the_page_states_exactly_one() {
    let stated = |page: &str, text: &str| {
        let section = format!("<div id=\"problem_output\"><p>{text}</p></div></body>");
        let tolerance = Page::parse(&page.replace("</body>", &section)).unwrap().tolerance;
        tolerance.map(|tolerance| (tolerance.value, tolerance.may_be_relative))
    };
    let math_jax = "오차 <mjx-assistive-mml><msup><mn>10</mn><mo>−</mo><mn>4</mn></msup>\
                    </mjx-assistive-mml><span class=\"mjx-copytext\">$10^{-4}$</span>";
    for (text, wanted) in [
        ("절대/상대 오차는 10<sup>-9</sup>까지", Some((1e-9, true))),
        ("오차는 10<sup>−2</sup>까지, 10<sup>9</sup> 이하", Some((1e-2, false))),
        ("A Relative Error of $10^{-6}$, or an absolute one of \\(10^{-6}\\)", Some((1e-6, true))),
        (math_jax, Some((1e-4, false))),
        ("절대 오차 $10^{-6}$, 상대 오차 $10^{-9}$", None),
        ("오차 5 × 10<sup>-6</sup>", None),
        ("오차 5&middot;10<sup>-4</sup>", None),
        ("오차 $5 \\ast 10^{-4}$", None),
        ("오차 Nㆍ10<sup>-4</sup>", None),
        ("오차 N x 10<sup>-4</sup>", None),
        ("절대 오차 0.01 또는 상대 오차 10<sup>-9</sup>", None),
        ("절대 오차 1e-2 또는 상대 오차 10<sup>-9</sup>", None),
        ("절대 오차 10<sup>-9</sup> 또는 상대 오차 1%", None),
        ("절대 오차 2<sup>-9</sup> 또는 상대 오차 10<sup>-9</sup>", None),
        ("상대 팀을 이길 확률. 절대 오차는 10<sup>-6</sup>까지", None),
        ("상대 오차만 10<sup>-6</sup>까지", None),
        ("절대오차 또는 상대오차가&nbsp;10<sup>-9</sup> 이하", Some((1e-9, true))),
        ("출력한다. 10<sup>-3</sup> 이하의 오차", Some((1e-3, false))),
        ("the error must be $\\le 10^{-4}$", Some((1e-4, false))),
        ("오차 $10^{-k}$", None),
        ("오차 0.001", None),
        ("at least $10^{-6}$", None),
    ] {
        assert_eq!(stated(PAGE, text), wanted, "{text}");
    }
    assert_eq!(stated(&PAGE.replace("label-spj", "label-ac"), "오차 $10^{-6}$"), None);
}

#[test]
fn a_limit_is_taken_only_within_what_a_manifest_allows() {
    let times = ["0.0004 초", "0.001 초", "3600 초", "3601 초", "1 s"].map(milliseconds);
    assert_eq!(times, [None, Some(1), Some(3_600_000), None, None]);
    assert_eq!(
        ["0 MB", "0.5 MB", "16384 MB", "16385 MB"].map(megabytes),
        [None, Some(1), Some(16384), None]
    );
}

#[test]
fn html_is_read_by_its_nesting_its_whole_attribute_names_and_its_entities() {
    let html =
        Html("<p data-id='a'>no</p><p id='a'>1<p>2</p>&#x33;&#52; & 5; &;&eacute;</p><p>6</p>");
    assert_eq!(html.with_id("a").unwrap().text(), "12&#x33;&#52; & 5; &;&eacute;");
    assert_eq!(Html("&#x33;&#52; & 5; &;").text(), "34 & 5; &;");
}

#[test]
fn a_file_is_read_or_refused_by_its_name() {
    let folder = std::path::PathBuf::from(std::env::var("CARGO_MANIFEST_DIR").unwrap());
    assert_eq!(Page::read(&folder.join("tests/pages/sum.html")).unwrap().id, Id(4779));
    assert!(Page::read(&folder.join("Cargo.toml")).unwrap_err().cause.contains("Cargo.toml"));
}
