// Traces small programs, and uses their pages in Chromium and in Firefox. `.ci/page` runs it.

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
let browser;

before(async () => {
    const args = isFirefox ? [] : ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
    if (!isFirefox && process.getuid?.() === 0) args.push("--no-sandbox");
    browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath: process.env.BROWSER_PATH, args });
});

after(async () => {
    await browser?.close();
    fs.rmSync(root, { recursive: true });
});

function write(name, text) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
}

// The test fails if the page throws an error, logs one, opens a dialog or asks for another file.
async function open(t, source, { title = "Test", status = 0, input = "7", width = 1280 } = {}) {
    write("Cargo.toml", "[workspace]\n");
    write("problems/p1000/Cargo.toml", "[package.metadata]\ntime-limit-ms = 5000\nmemory-limit-mb = 64\n");
    write("problems/p1000/README.md", `# 1000: ${title}\n`);
    write("problems/p1000/src/main.rs", source);
    const run = spawnSync(process.env.COACH, ["trace", "1000", "--input", input, "--html"], { cwd: root, encoding: "utf8" });
    assert.equal(run.status, status, run.stderr);
    assert.doesNotMatch(run.stderr, /are left out/);
    const file = path.join(root, run.stdout.trim());
    assert.ok(fs.statSync(file).size < 3e6);

    const page = await browser.newPage();
    const url = pathToFileURL(file).href;
    const surprises = [];
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
    page.on("dialog", (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => /^https?:/.test(request.url()) && surprises.push(request.url()));
    t.after(() => page.close().then(() => assert.deepEqual(surprises, [])));
    await page.setViewport({ width, height: 800 });
    await page.goto(url);
    return page;
}

const openProgram = (t, name, input) => open(t, fs.readFileSync(path.join(__dirname, "programs", `${name}.rs`), "utf8"), { input });
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((item) => item.textContent));
const text = async (page, selector) => (await texts(page, selector))[0];
const position = async (page) => (await text(page, "#count")).trim();
const output = async (page) => (await texts(page, "#output span:not([hidden])")).join("");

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

// The first picture's cells, each as a letter: c for the colour of this step, and o for an older star.
function colours(page, rows, columns) {
    return page.$eval("canvas", (canvas, rows, columns) => {
        const style = getComputedStyle(canvas);
        const letters = { [style.getPropertyValue("--now")]: "c", [style.getPropertyValue("--open")]: "o" };
        const letter = (row, column) => {
            const { data } = canvas.getContext("2d").getImageData((canvas.width * (column + 0.5)) / columns, (canvas.height * (row + 0.5)) / rows, 1, 1);
            return letters[`#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`] ?? ".";
        };
        return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => letter(row, column)).join("")).join(" ");
    }, rows, columns);
}

// How each picture is drawn, and the part of it that is marked at this step.
const drawn = (page) => page.evaluate(`pictures.map(({ table, style }) => {
    const part = table.parts.get(steps[position].call);
    return [table.name, style, ...(part ? [part.top, part.left, part.bottom, part.right] : [])].join(" ");
})`);

const FIB = `fn fib(n: u32) -> u32 {
\tif n < 2 { n } else { fib(n - 1) + /* 별 */ fib(n - 2) }
}
fn main() { println!("{}", fib(4)); }`;

test("the keys step through calls and returns, both ways", async (t) => {
    const page = await open(t, FIB);
    assert.equal((await texts(page, "#tree g")).length, 9);
    assert.equal(await press(page, "ArrowRight", "ArrowRight"), "call fib(n=2)");
    assert.equal(await press(page, "ArrowDown"), "return 1 from fib(n=2)");
    assert.deepEqual(await texts(page, "#stack li"), ["fib(n=4)", "fib(n=3)", "fib(n=2) = 1"]);
    assert.equal((await texts(page, "#tree .done")).length, 3);
    assert.equal(await press(page, "ArrowRight"), "call fib(n=1)  (again)");
    assert.equal(await press(page, "ArrowLeft", "ArrowUp"), "call fib(n=2)");
    assert.equal((await texts(page, "#tree .done")).length, 0);
    assert.equal(await press(page, "End", "ArrowLeft"), 'print "3" by main');
    assert.equal(await press(page, "Home", "ArrowLeft"), "call fib(n=4)");
    await page.click("#input");
    assert.equal(await press(page, "ArrowRight"), "call fib(n=3)");
});

test("the source is whole, and marks which of two calls this is", async (t) => {
    const page = await open(t, FIB);
    assert.equal(await text(page, "#source"), `${FIB}\n`);
    for (const [keys, call] of [[[], "fib(4)"], [["ArrowRight"], "fib(n - 1)"], [["ArrowDown", "ArrowRight"], "fib(n - 2)"]]) {
        await press(page, ...keys);
        assert.deepEqual(await texts(page, "#source .current mark"), [call]);
    }
});

test("the buttons, the slider and a click on a call move too", async (t) => {
    const page = await open(t, FIB);
    for (const [target, step] of [["#forward", 2], ["#last", 20], ["#back", 19], ["#first", 1], ["#tree g:nth-child(7) text", 12], ["#tree g:nth-child(7) text", 17]]) {
        await page.click(target);
        assert.equal(await position(page), `${step} / 20`);
    }
    await page.$eval("#slider", (slider) => {
        slider.value = 3;
        slider.dispatchEvent(new Event("input"));
    });
    assert.equal(await text(page, "#event"), "call fib(n=1)");
    await page.goto("about:blank");
    // Firefox brings the page back without telling Puppeteer.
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

for (const [name, wanted] of [["hanoi_pegs", ["pegs cells", "out text"]], ["hanoi_struct", ["self.moves text", "from cells", "to cells", "via cells"]]]) {
    test(`${name}: the output grows, and a click on it goes to its call`, async (t) => {
        const page = await openProgram(t, name, "2");
        assert.deepEqual(await drawn(page), wanted);
        assert.equal(await output(page), "");
        await stepTo(page, /^print "1 3"/);
        assert.equal(await output(page), "3\n1 2\n1 3\n");
        assert.deepEqual(await texts(page, "#output .current"), ["1 3\n"]);
        assert.equal(await text(page, "#pictures pre"), "1 2\n1 3\n");
        await page.click("#output .known");
        assert.match(await text(page, "#event"), /^print "1 2" by \w+\(n=1,/);
    });
}

for (const [name, call] of [["carpet_words", /^change .* by draw\(.*x=1, y=0/], ["carpet_static", /^change .* by star\(i=0, j=1/]]) {
    test(`${name}: the pattern shows, with this call's cell`, async (t) => {
        const page = await openProgram(t, name, "3");
        await stepTo(page, call);
        assert.equal(await colours(page, 3, 3), "oc. ... ...");
        assert.match((await drawn(page))[0], / cells 0 1 1 2$/);
        await press(page, "End");
        assert.equal(await colours(page, 3, 3), "ooo o.o ooo");
    });
}

test("an index pair marks its part, and an exit keeps its stack", async (t) => {
    const page = await openProgram(t, "merge_indexes", "10 8 9 4 7 10 1 3 8 2 6 5");
    await stepTo(page, /^call .*p=3, r=4/);
    assert.match((await drawn(page))[0], /^a \w+ 0 3 1 5$/);
    assert.match(await text(page, "#tree .current text"), /^merge_sort\(3, 4, \d\)/);
    assert.match(await press(page, "End"), /^exit the program exited in merge_sort\(.*p=0, r=4.*, with 2 calls open$/);
    assert.equal((await texts(page, "#stack li")).length, 2);
});

test("copies and choices get no false part and no board", async (t) => {
    for (const [name, input, wanted] of [
        ["merge_copies", "4 9 3 1 2 0", ["list bars", "stores cells"]],
        ["sequences_struct", "3 2", ["self.picked cells"]],
        ["sequences_array", "3 2", ["arr cells 0 1 1 2", "used cells"]],
        ["queens_array", "4", ["cols cells 0 1 1 2"]],
        ["queens_grid", "4", ["board cells"]],
    ]) {
        const page = await openProgram(t, name, input);
        await stepTo(page, /^call/);
        assert.deepEqual(await drawn(page), wanted);
    }
});

test("a grid that is only read is marked only where a row can be told from a column", async (t) => {
    const source = (cell) => `fn cut(g: &[[u8; 2]; 2], x: usize, y: usize, n: usize) -> u8 {
        if n == 1 { return ${cell}; }
        cut(g, x + 1, y, 1) + cut(g, x, y + 1, 1)
    }
    fn main() { cut(&[[0, 1], [1, 0]], 0, 0, 2); }`;
    for (const [cell, wanted] of [["g[y][x]", "g cells 0 1 1 2"], ["g[x][y]", "g cells 1 0 2 1"], ["g.concat()[2 * x + y]", "g cells"]]) {
        const page = await open(t, source(cell));
        await press(page, "ArrowRight");
        assert.deepEqual(await drawn(page), [wanted]);
    }
});

test("a grid that is only read does not get the colour of a change", async (t) => {
    const page = await open(t, `fn copy(from: &[[u8; 2]; 2], to: &mut [[u8; 2]; 2], n: usize) {
        if n > 0 { to[0][n - 1] = from[0][n - 1]; copy(from, to, n - 1) }
    }
    fn main() { copy(&[[1, 2], [3, 4]], &mut [[0; 2]; 2], 2); }`);
    const kinds = await page.evaluate(() => pictures.map((picture) => {
        const shot = picture.table.shots.at(-1);
        return picture.kind(0, 0, { shot, before: shot });
    }));
    assert.deepEqual(kinds, ["given", "earlier"]);
    assert.ok((await texts(page, "#picture-key span")).includes("as at the start"));
});

test("a slice is drawn in its whole, and queens on a board", async (t) => {
    const slicing = await open(t, `fn double(list: &mut [u32]) { if list.len() > 1 { double(&mut list[1..]) } list[0] *= 2 }
        fn main() { double(&mut [5, 6, 7]) }`);
    assert.match(await press(slicing, "ArrowRight", "ArrowDown"), /which leaves list=\[12, 14\]$/);
    assert.equal(await text(slicing, "canvas"), "5 12 14");
    assert.equal(await text(slicing, "#pictures code"), "3 items; this call has the indexes 1 to 2");
    const choosing = await open(t, `fn put(queens: &mut Vec<u32>) { if queens.len() < 2 { for n in 0..2 { queens.push(n); put(queens); queens.pop(); } } }
        fn main() { put(&mut vec![]) }`);
    assert.deepEqual(await drawn(choosing), ["queens board"]);
});

test("a failure shows from the first step, and the last step is the call that failed", async (t) => {
    for (const [step, words] of [["n - 1", /subtract with overflow/], ["n / 2", /f\(n=0\) leads to itself again/]]) {
        const page = await open(t, `fn f(n: u8) {\nf(${step})\n}\nfn main() { println!("before"); f(2) }`, { status: 1 });
        assert.match(await text(page, "#failure:not([hidden])"), words);
        await page.click("#failed");
        assert.match(await text(page, "#event"), /^failed RE/);
        assert.equal(await text(page, "#stack .current"), "f(n=0)");
        assert.equal(await output(page), "before\n");
    }
    const late = await open(t, `fn f(level: u32, at: u32) {\nassert!(at != 8000);\nif level < 13 { f(level + 1, 2 * at); f(level + 1, 2 * at + 1) } }
        fn main() { f(0, 0) }`, { status: 1 });
    await press(late, "End");
    assert.equal(await text(late, "#stack .current"), "f(level=13, at=8000)");
    assert.equal(await text(late, "#tree .current text"), "f(13, 8000)");
    assert.equal(await text(late, "#source .failed"), "assert!(at != 8000);\n");
    const early = await open(t, "fn f() { f() } fn main() { assert!(1 > 2); f() }", { status: 1 });
    assert.match(await text(early, "#event"), /^failed RE/);
});

test("the user's text stays text", async (t) => {
    const markup = "</script><img src=x onerror=alert(1)><!--";
    const source = `fn f(s: &str, n: u8) { if n > 0 { f(s, 0); f("", 0) } else { print!("{s}") } } fn main() { f("${markup}", 1) }`;
    const page = await open(t, source, { title: markup });
    for (const id of ["#title", "#event", "#stack", "#source", "#output"]) assert.ok((await text(page, id)).includes(markup), id);
    assert.deepEqual(await texts(page, "img"), []);
});

test("long Korean arguments stay inside their boxes", async (t) => {
    const page = await open(t, `fn f(a: &str, b: String, c: String, d: String, n: u32) -> String {
        if n < 2048 { for k in [2 * n, 2 * n + 1] { let s = format!("{k}{a}"); f(a, s.clone(), s.clone(), s, k); } }
        [b, c, d].concat()
    }
    fn main() { let s = "재귀함수가 뭔가요".repeat(9); f(&s, s.clone(), s.clone(), s.clone(), 1); }`);
    await press(page, "+", "+");
    const overflows = await page.$$eval("#tree g", (all) =>
        all.slice(0, 50).filter((node) => node.querySelector("text").getBBox().width > node.querySelector("rect").getBBox().width).length);
    assert.equal(overflows, 0);
    assert.ok((await page.$eval("#tree text", (label) => label.getBBox().width)) > 100);
});

const LARGE = `fn fill(grid: &mut Vec<Vec<u32>>, from: usize, to: usize) {
    if to - from == 1 { grid[from / 100][from % 100] = from as u32; return; }
    fill(grid, from, (from + to) / 2);
    fill(grid, (from + to) / 2, to);
}
fn main() { fill(&mut vec![vec![0; 100]; 50], 0, 5000) }`;

test("the whole tree is in view, and the keys zoom", async (t) => {
    const isWhole = (page) => page.$eval("#tree", (frame) => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight);
    const isReadable = (page) => page.$eval("#tree .current text", (label) => label.getBoundingClientRect().height > 6);
    const small = await open(t, LARGE.replace("0, 5000", "0, 32"));
    assert.deepEqual([await isWhole(small), await isReadable(small)], [true, true]);
    const large = await open(t, LARGE);
    assert.equal(await isWhole(large), true);
    await press(large, "+", "+");
    assert.deepEqual([await isWhole(large), await isReadable(large)], [false, true]);
    await press(large, "0");
    assert.equal(await isWhole(large), true);
});

test("past its caps it says what it left out", async (t) => {
    const page = await open(t, LARGE);
    assert.equal((await texts(page, "#tree g")).length, 2500);
    assert.match(await text(page, "#summary"), /^9,999 calls.*holds the 2,500 nearest the top/);
    await press(page, "End");
    assert.equal(await text(page, "#pictures code"), "50 × 100; the first 48 × 96 are shown");
    assert.match(await text(page, "canvas"), / 4794 4795$/);

    const churning = await open(t, LARGE.replace("if to", "grid.iter_mut().flatten().for_each(|cell| *cell += 1); if to"));
    await press(churning, "End");
    assert.match(await text(churning, "#pictures code"), /later changes are left out/);

    const many = await open(t, "fn f(n: u32) { if n == 0 { f(1) } } fn main() { (1..=3000).for_each(f) }");
    assert.equal((await texts(many, "#tree g text")).at(-1), "… 500 more calls");
});

test("it fits a narrow window", async (t) => {
    const page = await open(t, LARGE, { width: 360 });
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
});

test("it follows a dark theme", { skip: isFirefox && "Puppeteer cannot set Firefox's theme" }, async (t) => {
    const page = await open(t, FIB);
    for (const [value, isDark] of [["dark", true], ["light", false]]) {
        await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128), isDark);
    }
});
