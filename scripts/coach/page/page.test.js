// Traces small programs, and uses their pages in a real browser. `.ci/page` runs it.

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const root = fs.mkdtempSync(path.join(tmpdir(), "연습 폴더-"));
let browser;

before(async () => {
    const args = ["--disable-background-networking", "--disable-component-update"];
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
    await browser?.close();
    fs.rmSync(root, { recursive: true });
});

function write(name, text) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
}

// The test fails if the page throws an error, opens a dialog or asks for another file.
async function open(t, source, { title = "Test", status = 0, ...options } = {}) {
    write("Cargo.toml", "[workspace]\n");
    write("problems/p1000/Cargo.toml", "[package.metadata]\ntime-limit-ms = 5000\nmemory-limit-mb = 64\n");
    write("problems/p1000/README.md", `# 1000: ${title}\n`);
    write("problems/p1000/src/main.rs", source);
    const run = spawnSync(process.env.COACH, ["trace", "1000", "--input", "7", "--html"], { cwd: root, encoding: "utf8" });
    assert.equal(run.status, status, run.stderr);
    const file = path.join(root, run.stdout.trim());
    assert.ok(fs.statSync(file).size < 3e6);

    const [page, surprises] = [await browser.newPage(options), []];
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("dialog", (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));
    t.after(() => page.close().then(() => assert.deepEqual(surprises, [])));
    await page.goto(pathToFileURL(file).href);
    return page;
}

async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    return page.textContent("#event");
}

const FIB = `fn fib(n: u32) -> u32 {
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}
fn main() { println!("{}", fib(4)); }`;

test("the keys step through calls and returns, both ways", async (t) => {
    const page = await open(t, FIB);
    assert.equal(await page.locator("#tree g").count(), 9);
    assert.equal(await press(page, "ArrowRight", "ArrowRight"), "call fib(n=2)");
    assert.equal(await press(page, "ArrowDown"), "return 1 from fib(n=2)");
    assert.deepEqual(await page.locator("#stack li").allTextContents(), ["fib(n=4)", "fib(n=3)", "fib(n=2) = 1"]);
    assert.equal(await page.locator("#tree .done").count(), 3);
    assert.match(await page.textContent("#source"), /^ {2}1 {2}fn fib[^]* 3 {2}}\n$/);
    assert.equal(await press(page, "ArrowRight"), "call fib(n=1)  (again)");
    assert.equal(await press(page, "ArrowLeft", "ArrowUp"), "call fib(n=2)");
    assert.equal(await page.locator("#tree .done").count(), 0);
    assert.equal(await press(page, "End", "ArrowLeft"), "return 3 from fib(n=4)");
    assert.equal(await press(page, "Home", "ArrowLeft"), "call fib(n=4)");
    assert.deepEqual([await page.textContent("#input"), await page.textContent("#output")], ["7\n", "3\n"]);
});

test("so do the buttons, the slider and a click on a call", async (t) => {
    const page = await open(t, FIB);
    for (const [target, step] of [["#forward", 2], ["#last", 19], ["#back", 18], ["#first", 1], ["#tree rect >> nth=6", 12], ["#tree rect >> nth=6", 17]]) {
        await page.click(target, { force: true });
        assert.equal(await page.textContent("#count"), `${step} / 19`);
    }
    await page.fill("#slider", "3");
    assert.equal(await page.textContent("#event"), "call fib(n=1)");
});

test("it plays, pauses, and stops at the end", async (t) => {
    const page = await open(t, FIB);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60000);
    for (const [millis, count, label] of [[1200, "3 / 19", "Pause"], [1200, "3 / 19", "Play"], [60000, "19 / 19", "Play"]]) {
        await press(page, "Space");
        await page.clock.runFor(millis);
        assert.deepEqual([await page.textContent("#count"), await page.textContent("#play")], [count, label]);
    }
});

test("a grid stands as it did at each step, with its changes marked", async (t) => {
    const page = await open(t, `fn draw(grid: &mut [Vec<u8>], n: usize) { grid[n][n] = b'*'; if n > 0 { draw(grid, n - 1) } }
        fn main() { draw(&mut vec![vec![b'.'; 2]; 2], 1) }`, { colorScheme: "light" });
    // Each cell as a letter: c for the colour of a change, and o for that of an older star.
    const marks = () => page.$eval("canvas", (canvas) => [[1, 1], [3, 1], [1, 3], [3, 3]].map(([x, y]) => {
        const { data } = canvas.getContext("2d").getImageData((canvas.width * x) / 4, (canvas.height * y) / 4, 1, 1);
        const colour = `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
        const style = getComputedStyle(canvas);
        return { [style.getPropertyValue("--now")]: "c", [style.getPropertyValue("--open")]: "o" }[colour] ?? ".";
    }).join(""));
    for (const [key, grid, marked] of [["ArrowRight", "..\n.*", "...c"], ["ArrowRight", "*.\n.*", "c..o"], ["Home", "..\n..", "...."]]) {
        await press(page, key);
        assert.deepEqual([await page.textContent("canvas"), await marks()], [grid, marked]);
    }
});

test("choices come and go, and a slice is drawn in its whole", async (t) => {
    const choosing = await open(t, `fn pick(chosen: &mut Vec<u32>) { if chosen.len() < 2 { for n in 1..3 { chosen.push(n); pick(chosen); chosen.pop(); } } }
        fn main() { pick(&mut vec![]) }`);
    for (const list of ["1", "1 1", "1 1", "1 2", "1 2", "1"]) {
        await press(choosing, "ArrowRight");
        assert.equal(await choosing.textContent("canvas"), list);
    }
    const slicing = await open(t, `fn double(list: &mut [u32]) { if list.len() > 1 { double(&mut list[1..]) } list[0] *= 2 }
        fn main() { double(&mut [5, 6, 7]) }`);
    await press(slicing, "ArrowRight", "ArrowDown");
    assert.equal(await slicing.textContent("canvas"), "5 12 14");
    assert.equal(await slicing.textContent("#pictures code"), "this call has 1..3 of 3; the rest is as last seen");
});

test("a run that fails ends at its failure", async (t) => {
    for (const [step, words] of [["n - 1", /subtract with overflow/], ["n / 2", /f\(n=0\) leads to itself again/]]) {
        const page = await open(t, `fn f(n: u8) { f(${step}) } fn main() { println!("before"); f(2) }`, { status: 1 });
        assert.match(await press(page, "End"), /^failed RE/);
        assert.match(await page.locator("#failure:visible").textContent(), words);
        assert.equal(await page.textContent("#stack .current"), "f(n=0)");
        assert.equal(await page.textContent("#output"), "before\n");
    }
});

test("the user's text stays text", async (t) => {
    const text = "</script><img src=x onerror=alert(1)><!--";
    const page = await open(t, `fn f(s: &str, n: u8) { if n > 0 { f(s, 0) } else { print!("{s}") } /* ${text} */ } fn main() { f("${text}", 1) }`, { title: text });
    for (const id of ["#title", "#event", "#stack", "#source", "#output"]) assert.ok((await page.textContent(id)).includes(text), id);
    assert.equal(await page.locator("img").count(), 0);
});

const LARGE = `fn fill(grid: &mut Vec<Vec<u32>>, from: usize, to: usize) {
    if to - from == 1 { grid[from / 100][from % 100] = from as u32; return; }
    fill(grid, from, (from + to) / 2);
    fill(grid, (from + to) / 2, to);
}
fn main() { fill(&mut vec![vec![0; 100]; 50], 0, 5000) }`;

test("past its caps it says what it left out", async (t) => {
    const page = await open(t, LARGE);
    assert.equal(await page.locator("#tree g").count(), 2500);
    assert.match(await page.textContent("#summary"), /^9,999 calls.*The top 2,500 are shown/);
    await press(page, "End");
    assert.equal(await page.textContent("#pictures code"), "the first 48 × 96 of 50 × 100; the rest is left out");
    assert.match(await page.textContent("canvas"), / 4794 4795$/);

    const churning = await open(t, LARGE.replace("if to", "grid.iter_mut().flatten().for_each(|cell| *cell += 1); if to"));
    await press(churning, "End");
    assert.match(await churning.textContent("#pictures code"), /later changes are left out/);
});

test("it fits a narrow window, and follows a dark theme", async (t) => {
    const page = await open(t, LARGE, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]);
    assert.ok((await background()) < 64);
    await page.emulateMedia({ colorScheme: "light" });
    assert.ok((await background()) > 192);
});
