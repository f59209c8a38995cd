// Traces small programs, and uses their pages in Chromium and in Firefox. `.ci/page` runs it.

/* global trace, picturesPane, partAt, Painter, go */
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const root = fs.mkdtempSync(path.join(tmpdir(), "연습 폴더-"));
const isFirefox = process.env.BROWSER_PATH.includes("firefox");
const NO_THEME = "Puppeteer cannot set Firefox's theme";
const surprises = [];
let browser;
// The tests share one tab, since opening a tab takes longer than most tests do.
let tab;
let visits = 0;

before(async () => {
    const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
    const args = isFirefox ? [] : ["--disable-gpu", ...offline];
    if (!isFirefox && process.getuid?.() === 0) args.push("--no-sandbox");
    const executablePath = process.env.BROWSER_PATH;
    browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath, args });
    await newTab();
});

async function newTab() {
    await tab?.close();
    tab = await browser.newPage();
    tab.on("pageerror", (error) => surprises.push(error.message));
    tab.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
    tab.on("dialog", (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
    tab.on("request", (request) => /^https?:/.test(request.url()) && surprises.push(request.url()));
}

after(async () => {
    await browser?.close();
    fs.rmSync(root, { recursive: true });
});

function write(name, text) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
}

// The test fails if the page throws an error, logs one, opens a dialog or asks for another file.
async function open(t, source, { title = "Test", status = 0, input = "7", width = 1366 } = {}) {
    write("Cargo.toml", "[workspace]\n");
    write("problems/p1000/Cargo.toml", "[package.metadata]\ntime-limit-ms = 5000\nmemory-limit-mb = 64\n");
    write("problems/p1000/README.md", `# 1000: ${title}\n`);
    write("problems/p1000/src/main.rs", source);
    const call = ["trace", "1000", "--input", input, "--html"];
    const run = spawnSync(process.env.COACH, call, { cwd: root, encoding: "utf8" });
    assert.equal(run.status, status, run.stderr);
    assert.doesNotMatch(run.stderr, /are left out/);
    const file = path.join(root, run.stdout.trim());
    assert.ok(fs.statSync(file).size < 3e6);

    t.after(() => assert.deepEqual(surprises.splice(0), []));
    await tab.mouse.move(0, 0);
    await tab.setViewport({ width, height: 625 });
    await tab.goto(`${pathToFileURL(file).href}?${++visits}`);
    return tab;
}

const program = (name) => fs.readFileSync(path.join(__dirname, "programs", `${name}.rs`), "utf8");
const openProgram = (t, name, input) => open(t, program(name), { input });
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((item) => item.textContent));
const text = async (page, selector) => (await texts(page, selector))[0];
const position = async (page) => (await text(page, "#count")).trim();
const output = (page) => page.$eval("#output", (pane) => pane.innerText);

async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    return text(page, "#event");
}

async function stepTo(page, event) {
    for (let steps = 0; steps < 300; steps++) {
        if (event.test(await press(page, "ArrowRight"))) return;
    }
    assert.fail(`no step is ${event}`);
}

// The cells of a picture as they are drawn at this step, with a slash between two rows.
// A cell that this step changes has a `!`, and one in the call's part is in brackets.
const drawn = (page, name) => page.evaluate(`{
    const picture = picturesPane.pictures.find((picture) => picture.place.name === ${JSON.stringify(name)});
    const isInPart = picture.drawn.isMarked;
    picture.drawn.cells.map(({ row, column, value, colour }) => {
        const text = value[1] + (colour === "--now" ? "!" : "");
        return (row > 0 && column === 0 ? "/ " : "") + (isInPart(row, column) ? "[" + text + "]" : text);
    }).join(" ");
}`);

// The colour in the middle of a cell of the first picture.
const pixel = (page, row, column) => page.evaluate(`{
    const { canvas, drawn } = picturesPane.pictures[0];
    const { x, y, width, height } = drawn.plan.box(${row}, ${column});
    const scale = canvas.width / canvas.clientWidth;
    canvas.getContext("2d").getImageData(scale * (x + width / 2), scale * (y + height / 2), 1, 1).data.join();
}`);

// What a picture paints as text at this step: each text with its strength.
const painted = (page) => page.evaluate(`{
    const calls = [];
    const write = Painter.prototype.write;
    Painter.prototype.write = function (box, text, size, alpha) {
        calls.push({ text, alpha });
        write.call(this, box, text, size, alpha);
    };
    go(position);
    Painter.prototype.write = write;
    calls;
}`);

async function choose(page, choices) {
    for (const [label, option] of Object.entries(choices)) await page.select(`[aria-label="${label}"]`, option);
}

// The page draws itself again for a new theme or size, but the browser sends it those events late.
// These two wait for the event, so that no element is replaced while a test reads it.
async function setTheme(page, value) {
    await page.evaluate(`{
        const theme = matchMedia("(prefers-color-scheme: ${value})");
        window.hasTheme = theme.matches;
        theme.addEventListener("change", () => (window.hasTheme = true), { once: true });
    }`);
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await page.waitForFunction("window.hasTheme");
}

async function resize(page, size) {
    await page.evaluate(`{
        window.hasSize = false;
        addEventListener("resize", () => (window.hasSize = true), { once: true });
    }`);
    await page.setViewport(size);
    await page.waitForFunction("window.hasSize");
}

const FIB = `fn fib(n: u32) -> u32 {
\tif n < 2 { n } else { fib(n - 1) + /* 별🌟 */ fib(n - 2) }
}
fn main() { println!("{}", fib(4)); }`;

test("the keys step through calls and returns, both ways", async (t) => {
    const page = await open(t, FIB);
    assert.equal((await texts(page, "#tree g")).length, 9);
    assert.equal(await press(page, "ArrowRight", "ArrowRight"), "call fib(n=2)");
    assert.equal(await press(page, "ArrowDown"), "return 1 from fib(n=2)");
    assert.deepEqual(await texts(page, "#stack li"), ["fib(n=4)", "fib(n=3)", "fib(n=2)"]);
    assert.equal((await texts(page, "#tree .done")).length, 3);
    assert.equal(await press(page, "ArrowRight"), "call fib(n=1)  (again)");
    assert.equal(await press(page, "ArrowLeft", "ArrowUp"), "call fib(n=2)");
    assert.equal((await texts(page, "#tree .done")).length, 0);
    assert.equal(await press(page, "End", "ArrowLeft"), 'step prints "3", in main');
    assert.equal(await press(page, "Home", "ArrowLeft"), "call fib(n=4)");
    await page.click("#input");
    assert.equal(await press(page, "ArrowRight"), "call fib(n=3)");
});

test("the source is whole, and marks which of two calls this is", async (t) => {
    const page = await open(t, FIB);
    assert.equal(await text(page, "#source"), `${FIB}\n`);
    const marks = [[[], "fib(4)"], [["ArrowRight"], "fib(n - 1)"], [["ArrowDown", "ArrowRight"], "fib(n - 2)"]];
    for (const [keys, call] of marks) {
        await press(page, ...keys);
        assert.deepEqual(await texts(page, "#source .current mark"), [call]);
    }
});

test("the buttons, the slider and a click on a call move too", async (t) => {
    const page = await open(t, FIB);
    const call = "#tree g:nth-child(7) text";
    const clicks = [["#forward", 2], ["#last", 20], ["#back", 19], ["#first", 1], [call, 12], [call, 17]];
    for (const [target, step] of clicks) {
        await page.click(target);
        assert.equal(await position(page), `${step} / 20`);
    }
    await page.$eval("#slider", (slider) => {
        slider.value = 3;
        slider.dispatchEvent(new Event("input"));
    });
    assert.equal(await text(page, "#event"), "call fib(n=1)");
    await page.goto("about:blank");
    // Firefox brings the page back without telling Puppeteer, which then cannot use this tab again.
    t.after(newTab);
    await page.goBack({ timeout: 2000 }).catch(() => {});
    await page.waitForSelector("#tree svg");
    assert.equal(await page.$eval("#slider", (slider) => +slider.value + 1), parseInt(await position(page)));
});

test("space plays, also after a click on a button, and it stops at the end", async (t) => {
    const page = await open(t, FIB);
    await page.click("#last");
    await page.click("#back");
    await page.click("#back");
    await press(page, " ");
    assert.equal(await text(page, "#play"), "Pause");
    await page.waitForFunction(() => document.getElementById("play").textContent === "Play");
    assert.equal(await position(page), "20 / 20");
});

for (const name of ["hanoi_pegs", "hanoi_struct"]) {
    test(`${name}: the output grows, and a click on it goes to its call`, async (t) => {
        const page = await openProgram(t, name, "2");
        assert.equal(await output(page), "");
        await stepTo(page, /^step .*writes "1 3"/);
        assert.match(await output(page), /1 2\n1 3\n$/);
        assert.deepEqual(await texts(page, "#output .current"), ["1 3\n"]);
        await page.click("#output div:not([hidden]) .known:nth-last-child(3)");
        assert.match(await text(page, "#event"), /^step .*writes "1 2".*, in \w+\(.*n=1,/);
    });
}

for (const name of ["carpet_words", "carpet_static"]) {
    test(`${name}: the pattern shows, and a change has its own colour`, async (t) => {
        const page = await openProgram(t, name, "3");
        await stepTo(page, /^step .*\[0\]\[1\]/);
        const colours = [await pixel(page, 0, 0), await pixel(page, 0, 1), await pixel(page, 1, 1)];
        assert.equal(new Set(colours).size, 3);
        await press(page, "End");
        assert.equal(await pixel(page, 0, 1), await pixel(page, 2, 2));
        assert.notEqual(await pixel(page, 0, 1), await pixel(page, 1, 1));
    });
}

test("a call's part is the cells that it and its calls change, even to 0", async (t) => {
    const page = await open(t, `fn clear(grid: &mut Vec<Vec<u32>>, y: usize) {
        if y < 2 { grid[y][2] = 0; clear(grid, y + 1) }
    }
    fn main() { clear(&mut vec![vec![1, 2, 3], vec![4, 5, 6]], 0) }`);
    assert.equal(await drawn(page, "grid"), "1 2 [3] / 4 5 [6]");
    await stepTo(page, /^step sets grid\[1\]\[2\]=0, in clear/);
    assert.equal(await drawn(page, "grid"), "1 2 0 / 4 5 [0!]");
    await press(page, "Home");
    assert.equal(await drawn(page, "grid"), "1 2 [3] / 4 5 [6]");
});

test("a grid that gets its rows by push starts empty", async (t) => {
    const page = await open(t, `fn add(grid: &mut Vec<Vec<u32>>, n: u32) {
        if n > 0 { grid.push(vec![n; 2]); add(grid, n - 1) }
    }
    fn main() { add(&mut vec![], 2) }`);
    assert.equal(await drawn(page, "grid"), "");
    await press(page, "End");
    assert.equal(await drawn(page, "grid"), "2 2 / 1 1");
});

test("a slice is drawn in its whole, and the last state is as the call left it", async (t) => {
    const page = await open(t, `fn double(list: &mut [u32]) {
        if list.len() > 1 { double(&mut list[1..]) }
        list[0] *= 2
    }
    fn main() { let mut list = [5, 6, 7]; double(&mut list); list[0] = 1; }`);
    await press(page, "ArrowRight", "ArrowDown");
    assert.equal(await drawn(page, "list"), "5 [12] [14]");
    assert.equal(await text(page, "#pictures code"), "3 items; this call has 1..3");
    await press(page, "End");
    assert.equal(await drawn(page, "list"), "10 12 14");
    assert.match(await text(page, "#pictures code"), /^as the call left it/);
});

test("a list that is passed by value is drawn as it was given", async (t) => {
    const page = await open(t, `fn f(mut list: Vec<u8>) { if list.pop().is_some() { f(list) } }
        fn main() { f(vec![3, 1, 2]) }`);
    await stepTo(page, /^call/);
    assert.equal(await drawn(page, "list"), "3 1");
    assert.match(await text(page, "#pictures code"), /^as it was given/);
});

test("a merge sort on copies ends with its list sorted", async (t) => {
    const page = await openProgram(t, "merge_copies", "4 9 3 1 2 0");
    await press(page, "End");
    assert.equal(await drawn(page, "list"), "0 1 2 3");
});

test("an exit keeps its stack", async (t) => {
    const page = await openProgram(t, "merge_indexes", "10 8 9 4 7 10 1 3 8 2 6 5");
    assert.match(await press(page, "End"), /^exit with 2 calls open, in merge_sort\(.*p=0, r=4/);
    assert.equal((await texts(page, "#stack li")).length, 2);
});

test("in a grid that is only read, nothing is marked until the reader chooses", async (t) => {
    const page = await open(t, `fn cut(g: &[[u8; 2]; 2], x: usize, y: usize, n: usize) -> u8 {
        if n == 1 { g[y][x] } else { cut(g, x + 1, y, 1) + cut(g, x, y + 1, 1) }
    }
    fn main() { cut(&[[1, 2], [3, 4]], 0, 0, 2); }`);
    await press(page, "ArrowRight");
    assert.equal(await text(page, "#event"), "call cut(x=1, y=0, n=1)");
    assert.equal(await drawn(page, "g"), "1 2 / 3 4");
    await choose(page, { "What the arguments name": "a square", row: "y", column: "x", size: "n" });
    assert.equal(await drawn(page, "g"), "1 [2] / 3 4");
    await press(page, "ArrowLeft");
    assert.equal(await drawn(page, "g"), "[1] [2] / [3] [4]");
});

test("a list is a board only on request", async (t) => {
    const page = await openProgram(t, "queens_array", "4");
    const height = () => page.$eval("canvas", (canvas) => canvas.clientHeight);
    assert.ok((await height()) < 60);
    await choose(page, { "How the list is drawn": "board" });
    assert.ok((await height()) >= 80);
});

test("programs in other styles get their pictures", async (t) => {
    for (const [name, input, wanted] of [
        ["sequences_struct", "3 2", ["self.picked"]],
        ["sequences_array", "3 2", ["arr", "used"]],
        ["queens_grid", "4", ["board"]],
    ]) {
        assert.deepEqual(await texts(await openProgram(t, name, input), "#pictures h2 span"), wanted);
    }
});

test("the lines that printed are marked, and no line is for a change", async (t) => {
    const page = await open(t, `fn f(n: u8, c: &mut u8) {\nif n > 0 { f(0, c); *c = 1; return }
println!("a");\nprintln!("b");\n}\nfn main() { f(1, &mut 0) }`);
    await stepTo(page, /^step prints "a\\nb"/);
    assert.deepEqual(await texts(page, "#source .current"), ['println!("a");\n', 'println!("b");\n']);
    await stepTo(page, /^step sets c=1/);
    assert.deepEqual(await texts(page, "#source .current"), []);
});

test("each writer has a tab with its own text, and the real output is the last", async (t) => {
    const page = await open(t, `fn f(n: u8, a: &mut String, b: &mut String) {
        a.push('x'); if n > 0 { f(0, a, b) } b.push('y')
    }
    fn main() { let (mut a, mut b) = Default::default(); f(1, &mut a, &mut b); print!("{b}{a}") }`);
    assert.deepEqual(await texts(page, "#tabs button"), ["a", "b", "standard output", "real output"]);
    await stepTo(page, /^step writes "y" to b, in f\(n=1/);
    assert.equal(await output(page), "yy");
    await page.click("#tabs button");
    assert.equal(await output(page), "xx");
    await page.click("#tabs button:last-child");
    assert.equal(await output(page), "yyxx");
});

test("each picture shows what this call has under its name", async (t) => {
    const page = await open(t, `fn f(a: &mut [u8], b: &mut [u8], n: u8) { if n > 0 { f(b, a, 0) } else { a[0] = 9 } }
        fn main() { f(&mut [1], &mut [2], 1) }`);
    await stepTo(page, /^step sets a/);
    assert.deepEqual([await drawn(page, "a"), await drawn(page, "b")], ["[9!]", "1"]);
});

test("a chosen cell is counted from the start of the slice, and bytes are numbers first", async (t) => {
    const page = await open(t, `fn f(list: &[u8], at: usize) { if list.len() > 2 { f(&list[1..], at) } }
        fn main() { f(&b"-4<".to_vec(), 1) }`);
    await press(page, "ArrowRight");
    await choose(page, { "What the arguments name": "a cell", index: "at" });
    assert.equal(await drawn(page, "list"), "45 52 [60]");
    await choose(page, { "How the list is drawn": "letters" });
    assert.equal(await drawn(page, "list"), "- 4 [<]");
});

test("a mark is a thick line, and never changes the size of a picture", async (t) => {
    const page = await open(t, `fn f(g: &[[u8; 129]; 129], y: usize, x: usize, n: usize) {
        if n > 4 { f(g, 0, 0, 4) } }
        fn main() { let mut g = [[0; 129]; 129]; g[2][2] = 1; f(&g, 0, 0, 64) }`, { width: 400 });
    const size = () => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
    const before = await size();
    for (const marks of [{ kind: "a square", row: "y", column: "x", size: "n" }, { kind: "a row", row: "y" }]) {
        const { kind, ...roles } = marks;
        await choose(page, { "What the arguments name": kind, ...roles });
        assert.deepEqual(await size(), before);
        assert.ok((await page.$eval("canvas", (canvas) => canvas.getContext("2d").lineWidth)) >= 2);
    }
    assert.match(await text(page, "#pictures code"), /only 128 by 129 of 129 by 129 are drawn/);
    assert.ok(await page.$eval("#pictures code", (caption) => caption.scrollHeight <= caption.clientHeight + 1));
});

test("after a stack overflow the calls are one chain, with a marked gap", async (t) => {
    const page = await open(t, "fn f(n: u64) { f(n + 1) } fn main() { f(0) }", { status: 1 });
    assert.equal(await page.evaluate("tree.nodes.every((node) => node.children.length <= 1)"), true);
    assert.equal((await texts(page, "#tree text")).filter((label) => label.startsWith("⋮")).length, 1);
});

test("a menu that is used by keyboard keeps the focus, stays in view, and lets left and right step", async (t) => {
    const page = await open(t, program("queens_array"), { input: "4", width: 400 });
    await page.focus('[aria-label="How the list is drawn"]');
    await press(page, "ArrowDown", "ArrowDown");
    const seen = await page.evaluate(() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).value;
    });
    assert.equal(seen, "board");
    const before = await position(page);
    await press(page, "ArrowRight");
    assert.notEqual(await position(page), before);
    await press(page, "ArrowLeft");
    assert.equal(await position(page), before);
    assert.equal(await page.$eval('[aria-label="How the list is drawn"]', (menu) => menu.value), "board");
    await press(page, "n", "u");
    assert.equal(await page.evaluate("document.activeElement.value"), "numbers");
    await press(page, "Escape", "ArrowDown");
    assert.notEqual(await position(page), before);
});

test("spaces in a step's text are all shown", async (t) => {
    const page = await open(t, `fn f(s: &str) { if s.len() > 1 { f("") } } fn main() { f("*   *") }`);
    for (const id of ["#event", "#stack"]) assert.match(await page.$eval(id, (pane) => pane.innerText), /\* {3}\*/);
});

test("a run that failed opens at the call that failed, with the whole message", async (t) => {
    const failures = [["n - 1", /subtract with overflow/], ["n / 2", /f\(n=0\): it leads to itself again/]];
    for (const [step, words] of failures) {
        const source = `fn f(n: u8) {\nf(${step})\n}\nfn main() { println!("before"); f(2) }`;
        const page = await open(t, source, { status: 1 });
        assert.match(await text(page, "#failure:not([hidden])"), words);
        assert.ok(await page.$eval("#message", (message) => message.scrollHeight <= message.clientHeight + 1));
        assert.match(await text(page, "#event"), /^failed /);
        assert.equal(await text(page, "#stack .current"), "f(n=0)");
        assert.equal(await output(page), "before\n");
    }
    const late = await open(t, `fn f(level: u32, at: u32) {\nassert!(at != 8000);
        if level < 13 { f(level + 1, 2 * at); f(level + 1, 2 * at + 1) } }
        fn main() { f(0, 0) }`, { status: 1 });
    assert.equal(await text(late, "#stack .current"), "f(level=13, at=8000)");
    assert.equal(await text(late, "#tree .current text"), "f(13, 8000)");
    assert.equal(await text(late, "#source .failed"), "assert!(at != 8000);\n");
    const early = await open(t, "fn f() { f() } fn main() { assert!(1 > 2); f() }", { status: 1 });
    assert.match(await text(early, "#event"), /^failed /);
});

test("the user's text stays text", async (t) => {
    const markup = "</script><img src=x onerror=alert(1)><!--";
    const source = `fn f(s: &str, n: u8) { if n > 0 { f(s, 0); f("", 0) } else { print!("{s}") } }
        fn main() { f("${markup}", 1) }`;
    const page = await open(t, source, { title: markup });
    for (const id of ["#title", "#event", "#stack", "#source", "#output"]) {
        assert.ok((await text(page, id)).includes(markup), id);
    }
    assert.deepEqual(await texts(page, "img"), []);
});

test("long Korean arguments stay inside their boxes", async (t) => {
    const page = await open(t, `fn f(a: &str, b: String, c: String, d: String, n: u32) -> String {
        for k in (2 * n..4096).take(2) { let s = format!("{k}{a}"); f(a, s.clone(), s.clone(), s, k); }
        [b, c, d].concat()
    }
    fn main() { let s = "재귀함수가 뭔가요".repeat(9); f(&s, s.clone(), s.clone(), s.clone(), 1); }`);
    await press(page, "+", "+");
    const overflows = await page.$$eval("#tree g", (all) => {
        const width = (node, tag) => node.querySelector(tag).getBBox().width;
        return all.slice(0, 50).filter((node) => width(node, "text") > width(node, "rect")).length;
    });
    assert.equal(overflows, 0);
    assert.ok((await page.$eval("#tree text", (label) => label.getBBox().width)) > 100);
});

const LARGE = `fn fill(grid: &mut Vec<Vec<u32>>, from: usize, to: usize) {
    if to - from == 1 { grid[from / 100][from % 100] = from as u32; return; }
    fill(grid, from, (from + to) / 2);
    fill(grid, (from + to) / 2, to);
}
fn main() { fill(&mut vec![vec![0; 100]; 50], 0, 5000) }`;

test("the whole tree is in view, the keys zoom, and a resize keeps the zoom", async (t) => {
    const isWhole = (page) =>
        page.$eval("#tree", (pane) => pane.scrollWidth <= pane.clientWidth && pane.scrollHeight <= pane.clientHeight);
    const isReadable = (page) => page.$eval("#tree .current text", (label) => label.getBoundingClientRect().height > 6);
    const small = await open(t, LARGE.replace("0, 5000", "0, 16"));
    assert.deepEqual([await isWhole(small), await isReadable(small)], [true, true]);
    const large = await open(t, LARGE);
    assert.equal(await isWhole(large), true);
    await press(large, "+", "+");
    assert.deepEqual([await isWhole(large), await isReadable(large)], [false, true]);
    await resize(large, { width: 1200, height: 700 });
    assert.deepEqual([await isWhole(large), await isReadable(large)], [false, true]);
    await press(large, "0");
    assert.equal(await isWhole(large), true);
});

test("past its caps it says what it left out, and ends on the true last state", async (t) => {
    const page = await open(t, LARGE);
    assert.equal((await texts(page, "#tree g")).length, 2500);
    assert.match(await text(page, "#summary"), /^9,999 calls.*holds the 2,500 calls nearest the top/);
    await press(page, "End");
    assert.match(await drawn(page, "grid"), / 4998 4999$/);

    const exiting = await open(t, LARGE.replace("return;", "if from == 4998 { std::process::exit(0) } return;"));
    await press(exiting, "End");
    assert.match(await text(exiting, "canvas"), / 4997 4998 0$/);

    const churn = "grid.iter_mut().flatten().for_each(|cell| *cell += 1); if to";
    const churning = await open(t, LARGE.replace("if to", churn));
    assert.match(await text(churning, "#summary"), /no room for the pictures|not shown one by one/);
    await press(churning, "End");
    assert.match(await text(churning, "#pictures code"), /^as last seen/);
});

test("a wide grid is drawn whole, in square cells", async (t) => {
    const page = await open(t, `fn f(grid: &mut Vec<Vec<u8>>, n: usize) { grid[n][2 * n] = 1; if n > 0 { f(grid, 0) } }
        fn main() { f(&mut vec![vec![0; 192]; 96], 95) }`);
    const { x, y, width, height } = await page.evaluate("picturesPane.pictures[0].drawn.plan.box(95, 191)");
    const [right, bottom] = await page.$eval(".scroller", (pane) => [pane.clientWidth, pane.clientHeight]);
    assert.ok(width === height && x + width <= right && y + height <= bottom);
});

test("every pane can be used in a narrow window", async (t) => {
    const page = await open(t, LARGE, { width: 320 });
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 320);
    assert.ok((await page.$eval("#tree", (pane) => pane.clientHeight)) > 150);
    assert.ok(await page.$$eval(".key", (keys) => keys.every((key) => key.scrollWidth <= key.clientWidth)));
});

test("it follows a dark theme, in its pictures too", { skip: isFirefox && NO_THEME }, async (t) => {
    const page = await openProgram(t, "carpet_words", "3");
    await press(page, "End");
    const colours = [];
    for (const [value, isDark] of [["dark", true], ["light", false]]) {
        await setTheme(page, value);
        const red = await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]);
        assert.equal(red < 128, isDark);
        colours.push(await pixel(page, 0, 0));
    }
    assert.notEqual(colours[0], colours[1]);
});

test("a table that a call keeps borrowed is not known after its return", async (t) => {
    const page = await open(t, `fn f(list: &mut Vec<u32>, n: u32) -> &mut Vec<u32> {
        if n > 0 { f(list, 0); } list[0] += 1; list }
        fn main() { println!("{:?}", f(&mut vec![1], 1)) }`);
    assert.equal(await drawn(page, "list"), "1");
    for (const key of ["End", "ArrowLeft"]) {
        await press(page, key);
        assert.equal(await text(page, "#pictures code"), "not known here");
    }
});

test("a step that was seen only in a slice is drawn as last seen", async (t) => {
    const page = await open(t, `fn f(g: &mut [u32]) { if g.len() > 1 { g.swap(0, 1); let [_, rest @ ..] = g else {
        return }; f(rest) } } fn main() { f(&mut [1, 2]) }`);
    await stepTo(page, /at least/);
    assert.match(await text(page, "#pictures code"), /^as last seen/);
});

test("a string has a marked gap where main may have written, and says that it is not the whole output", async (t) => {
    const page = await open(t, `fn f(n: u8, out: &mut String) { out.push('x'); if n > 0 { f(0, out) } }
        fn main() { let mut out = String::new(); f(1, &mut out); out.push('!'); f(1, &mut out); print!("{out}") }`);
    await press(page, "End");
    assert.match(await text(page, "#output-note"), /choose another tab/);
    await page.click("#tabs button");
    assert.match(await output(page), /^xx\n….*\nxx$/);
    assert.match(await text(page, "#output-note"), /^This is not the whole output/);
    await page.click("#tabs button:nth-child(2)");
    assert.equal(await text(page, "#output-note"), "Click a text to see its call.");
});

test("a late letter of a long line stays in view when it is clicked", async (t) => {
    const page = await open(t, `fn f(n: u8) { print!("abcdefgh"); if n > 0 { f(n - 1) } } fn main() { f(30) }`);
    await press(page, "End");
    await page.click("#tabs button");
    await page.click("#output .known:nth-child(25)");
    assert.ok(await page.$eval("#output .current", (span) => {
        const [own, pane] = [span, span.closest("pre")].map((item) => item.getBoundingClientRect());
        return own.left < pane.right && own.right > pane.left;
    }));
});

test("no step is empty once a string is too long to follow", async (t) => {
    const page = await open(t, `fn f(n: u8, out: &mut String) { *out += &"x".repeat(9000); if n > 0 { f(n - 1, out) } }
        fn main() { print!(""); f(9, &mut String::new()) }`);
    assert.deepEqual(await page.evaluate("trace.steps.filter((step) => step.words.startsWith(','))"), []);
});

test("after an abort no call is red, since the place is unknown", async (t) => {
    const source = "fn f(n: u8) { if n > 0 { f(0); std::process::abort() } } fn main() { f(1) }";
    const page = await open(t, source, { status: 1 });
    assert.match(await text(page, "#event"), /last seen in/);
    assert.deepEqual(await texts(page, ".failed"), []);
});

test("a picture holds every recorded cell, and each can be brought into view", async (t) => {
    const page = await open(t, `fn f(paper: &[[u8; 32]; 32], memo: &mut [[u8; 99]; 70], list: &[i32], n: usize) {
            memo[n][n] = 1; if n > 0 { f(paper, memo, list, 0) } }
        fn main() { let mut paper = [[0; 32]; 32]; paper[9][9] = 1; f(&paper, &mut [[0; 99]; 70], &[-1; 5000], 3) }`);
    const seen = () => page.evaluate(() => picturesPane.pictures.map(({ drawn, canvas, scroller }) => {
        const { row, column } = drawn.cells.at(-1);
        const { x, y, width, height } = drawn.plan.box(row, column);
        const isInside = x + width <= canvas.clientWidth + 1 && y + height <= canvas.clientHeight + 1;
        return { cells: drawn.cells.length, isInside, scrolls: scroller.scrollHeight > scroller.clientHeight };
    }));
    const paper = { cells: 32 * 32, isInside: true, scrolls: false };
    const list = { cells: 1024, isInside: true, scrolls: true };
    // The memo changes only in its corner, so its view opens zoomed in there.
    assert.deepEqual(await seen(), [paper, { cells: 70 * 99, isInside: true, scrolls: true }, list]);
    await page.click("#pictures section:nth-child(2) button");
    assert.deepEqual(await seen(), [paper, { cells: 70 * 99, isInside: true, scrolls: false }, list]);
});

test("one long value does not hide the numbers that fit", async (t) => {
    const page = await open(t, `fn f(memo: &[[usize; 2]; 2], n: u8) { if n > 0 { f(memo, 0) } }
        fn main() { f(&[[3, usize::MAX], [usize::MAX, 12]], 1) }`);
    assert.deepEqual((await painted(page)).map(({ text }) => text), ["3", "…", "…", "12"]);
});

test("a board has one piece for each item at every step, in any style of N-Queen", async (t) => {
    const page = await openProgram(t, "queens_styles", "4");
    await page.$$eval('[aria-label="How the list is drawn"]', (menus) => menus.forEach((menu) => {
        menu.value = "board";
        menu.dispatchEvent(new Event("change"));
    }));
    const { boards, faults } = await page.evaluate(() => {
        const boards = new Set();
        const faults = [];
        let pieces = [];
        Painter.prototype.write = (box) => pieces.push([box.y / box.height, box.x / box.width]);
        trace.steps.forEach((_, step) => picturesPane.pictures.forEach((picture) => {
            const part = partAt(picture.index, step);
            if (!part) return;
            pieces = [];
            picturesPane.states.moveTo(step);
            picture.draw(step, picturesPane.states, 200);
            const { rows, length } = picturesPane.states.all[part.object];
            const beside = picture.drawn.plan.width / picture.drawn.plan.box(0, 0).height - 1;
            const columns = rows[0].slice(0, length).map((value) => trace.values[value][2] ?? -1);
            const wanted = columns.map((column, row) => [row, column < 0 ? beside : column]);
            if (`${pieces}` !== `${wanted}`) faults.push(`${picture.place.name} at ${step}: ${pieces}`);
            boards.add(picture.place.name);
        }));
        return { boards: [...boards], faults };
    });
    assert.deepEqual(boards, ["cloned", "pushed", "fixed", "signed", "optional"]);
    assert.deepEqual(faults, []);
});

test("the board's caption points to a mark, outside which the pieces are faint", async (t) => {
    const page = await open(t, `fn f(cols: &mut [usize; 4], row: usize) {
        if row < 2 { cols[row] = 2 * row + 1; f(cols, row + 1) } } fn main() { f(&mut [0; 4], 0) }`);
    await choose(page, { "How the list is drawn": "board" });
    await stepTo(page, /^call .*row=2/);
    const strong = async () => (await painted(page)).map(({ alpha }) => alpha === 1);
    assert.deepEqual(await strong(), [true, true, true, true]);
    assert.match(await text(page, "#pictures code"), /mark… and a range/);
    await choose(page, { "What the arguments name": "a range, start..end", start: "0", end: "row" });
    assert.deepEqual(await strong(), [true, true, false, false]);
    // The mark stays at the last step, as that of the call that main made.
    await press(page, "End");
    assert.deepEqual(await strong(), [false, false, false, false]);
});

for (const [input, choices] of [
    ["0 1", { "What the arguments name": "a range, start..end", start: "0", end: "row" }],
    ["0 0", { "What the arguments name": "a range, first..=last", first: "0", last: "row" }],
    ["1 1", { "What the arguments name": "a range, start..end", start: "1", end: "row" }],
    ["1 0", { "What the arguments name": "a range, first..=last", first: "1", last: "row" }],
]) {
    test(`N-Queen in the style ${input}: one mark shows just the queens that stand, at every call`, async (t) => {
        const page = await openProgram(t, "queens_marks", input);
        await choose(page, { "How the list is drawn": "board", ...choices });
        const shown = await page.evaluate(() => {
            let queens = "";
            Painter.prototype.write = (box, text, size, alpha) => {
                if (text === "●" && alpha === 1) queens += `(${box.y / box.height},${box.x / box.width})`;
            };
            trace.calls.forEach((call) => {
                go(call.start);
                queens += "\n";
            });
            return queens;
        });
        assert.equal(shown.split("\n").length, 17);
        assert.equal(shown, await page.evaluate("trace.output"));
    });
}

test("a failure names its own call or none, on both sides of each limit of the recording", async (t) => {
    const source = `fn f(depth: u32, ends: [u32; 2]) {
        if depth < ends[0] { f(depth + 1, ends) }
        assert!(depth != ends[1]) }
        fn main() { let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let ends: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
            f(1, [ends[0], ends[1]]) }`;
    // The page keeps 2,500 calls. A recording keeps the open calls to a depth of 10,000, and the last 64.
    for (const [depth, isKept] of [[2500, 1], [2501, 1], [10000, 1], [10001, 0], [19936, 0], [19937, 1]]) {
        const page = await open(t, source, { status: 1, input: `20000 ${depth}` });
        const wanted = isKept ? `f(depth=${depth},` : "a call that was not recorded";
        assert.ok((await text(page, "#event")).includes(`, in ${wanted}`), `${depth}`);
        assert.equal((await texts(page, "#tree .failed")).length, isKept);
        assert.equal((await text(page, "#message")).includes(`panicked in f(depth=${depth})`), !!isKept);
    }
});

test("a list of strings has one to a line, and says that long ones are cut", async (t) => {
    const source = (width) => `fn f(rows: &mut Vec<String>, n: usize) {
            rows[n].replace_range(..1, "*"); if n > 0 { f(rows, 0) } }
        fn main() { f(&mut vec![" ".repeat(${width}); 3], 2) }`;
    for (const [width, isCut] of [[5, false], [47, true]]) {
        const page = await open(t, source(width));
        const boxes = await page.evaluate("[0, 1, 2].map((item) => picturesPane.pictures[0].drawn.plan.box(0, item))");
        assert.ok(boxes.every(({ x, y, height }, item) => x === 0 && y === item * height));
        assert.equal((await text(page, "#pictures code")).includes("is cut"), isCut);
    }
});

test("a huge grid opens on its changed corner, and a zoom by keyboard finds the call's part", async (t) => {
    const source = (row, column) => `fn f(g: &mut Vec<Vec<u8>>, n: u8) {
            if n > 0 { f(g, 0) } else { g[${row}][${column}] = 1 } }
        fn main() { f(&mut vec![vec![0; 256]; 128], 1) }`;
    const seen = (page, row, column) => page.evaluate(`{
        const { drawn, scroller } = picturesPane.pictures[0];
        const { x, y, width } = drawn.plan.box(${row}, ${column});
        const [left, top] = [x - scroller.scrollLeft, y - scroller.scrollTop];
        width >= 8 && 0 <= left && left < scroller.clientWidth && 0 <= top && top < scroller.clientHeight;
    }`);
    const corner = await open(t, source(23, 46));
    assert.deepEqual([await seen(corner, 0, 0), await seen(corner, 23, 46)], [true, true]);
    const far = await open(t, source(120, 250));
    await far.focus("#pictures button");
    await press(far, "Enter");
    assert.equal(await seen(far, 120, 250), true);
    assert.equal(await far.evaluate("document.activeElement.textContent"), "whole");
});

test("the stack starts each row with the arguments that differ", async (t) => {
    const page = await open(t, "fn f(same: u8, n: u8) { if n > 0 { f(same, 0) } } fn main() { f(7, 1) }");
    assert.deepEqual(await texts(page, "#stack li"), ["f(n=1, same=7)"]);
});

test("a second call from main starts its colours afresh, as the key says", async (t) => {
    const page = await open(t, `fn f(list: &mut [u8; 2], at: usize, n: u8) {
            if n > 0 { f(list, at, 0) } else { list[at] = 1 } }
        fn main() { let mut list = [0; 2]; f(&mut list, 0, 1); f(&mut list, 1, 1) }`);
    await press(page, "End");
    const colours = await page.evaluate("picturesPane.pictures[0].drawn.cells.map((cell) => cell.colour)");
    assert.deepEqual(colours, ["--soft", "--open"]);
    assert.equal(await text(page, "#picture-key .given"), "as the outermost call got it");
});

test("a small tree opens readable, and at main the zoom goes to a call", async (t) => {
    const source = fs.readFileSync(path.join(__dirname, "../../../problems/p1182/src/main.rs"), "utf8");
    const page = await open(t, source, { input: "4 5 2 3 4 -1" });
    assert.ok(await page.evaluate("12 * tree.scaleY >= 9"));
    await press(page, "0", "End", "+", "+", "+");
    assert.ok(await page.$eval("#tree rect", (rect) => {
        const [own, pane] = [rect, rect.closest("div")].map((item) => item.getBoundingClientRect());
        return own.left >= pane.left && own.right <= pane.right && own.top >= pane.top && own.bottom <= pane.bottom;
    }));
});

test("a variable named stdout has a tab of its own name", async (t) => {
    const page = await open(t, `use std::io::Write;
        fn f(n: u8, stdout: &mut impl Write) { write!(stdout, "x").unwrap(); if n > 0 { f(0, stdout) } }
        fn main() { println!(); f(1, &mut std::io::BufWriter::new(std::io::stdout())) }`);
    assert.deepEqual(await texts(page, "#tabs button"), ["standard output", "stdout", "real output"]);
});

test("text in a cell, and the step's word, have a contrast of 4.5 to 1", { skip: isFirefox && NO_THEME }, async (t) => {
    const page = await open(t, `fn f(list: &mut [u8; 3], n: usize) { list[n] = 9; if n > 0 { f(list, 0) } }
        fn main() { f(&mut [0, 0, 9], 1) }`);
    await stepTo(page, /^step sets list\[0\]/);
    const luminance = (colour) => [0.2126, 0.7152, 0.0722]
        .reduce((sum, weight, at) => sum + weight * ((colour[at] / 255 + 0.055) / 1.055) ** 2.4, 0.05);
    for (const value of ["dark", "light"]) {
        await setTheme(page, value);
        const { ink, card, fills } = await page.evaluate(() => {
            const { canvas, drawn, element } = picturesPane.pictures[0];
            const style = getComputedStyle(element);
            const [ink, card] = [style.color, style.backgroundColor].map((colour) => colour.match(/\d+/g).map(Number));
            const corner = (column) => canvas.getContext("2d").getImageData(drawn.plan.box(0, column).x + 4, 4, 1, 1);
            return { ink, card, fills: [0, 1, 2].map((column) => [...corner(column).data]) };
        });
        const [word, ground] = await page.$eval("#event b", (kind) => {
            const colours = [getComputedStyle(kind).color, getComputedStyle(document.body).backgroundColor];
            return colours.map((colour) => colour.match(/\d+/g).map(Number));
        });
        assert.ok(Math.max(luminance(word) / luminance(ground), luminance(ground) / luminance(word)) >= 4.5, value);
        for (const fill of fills) {
            const behind = card.map((part, at) => part + ((fill[at] - part) * fill[3]) / 255);
            const ratio = luminance(ink) / luminance(behind);
            assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${value}: ${ratio}`);
        }
    }
});

test("the caption comes back when the pointer leaves a cell", async (t) => {
    const page = await open(t, "fn f(list: &[u32], n: u8) { if n > 0 { f(list, 0) } } fn main() { f(&[7], 1) }");
    const { x, y } = await (await page.$("canvas")).boundingBox();
    await page.mouse.move(x + 5, y + 5);
    assert.equal(await text(page, "#pictures code"), "[0] = 7");
    await page.mouse.move(1, 1);
    assert.equal(await text(page, "#pictures code"), "1 item");
});
