// Reads the trace, and steps through it. Whatever is the user's is only ever set as text.

const STACK_ROWS = 12;
const byId = (id) => document.getElementById(id);
const trace = JSON.parse(byId("trace").textContent);
const grouped = (number) => number.toLocaleString("en");

function element(tag, text = "", className = "") {
    return Object.assign(document.createElement(tag), { textContent: text, className });
}

// They come in the order in which they began. `end` is 0 for one that never returned.
function readCalls() {
    const open = [];
    return trace.calls.map(([name, lines, values, result, depth, [start, end], below, isRepeat], index) => {
        const parent = open[depth - 1];
        const call = { index, name, lines, values, result, depth, start, end, isRepeat, parent, children: [], unseen: below };
        call.text = `${name}(${values.map((pair) => pair.join("=")).join(", ")})`;
        if (parent) {
            parent.children.push(call);
            parent.unseen = Math.max(0, parent.unseen - 1 - below);
        }
        return (open[depth] = call);
    });
}

const calls = readCalls();
const steps = calls
    .flatMap((call) => [{ call, time: call.start }, { call, time: call.end, isReturn: true }])
    .filter((step) => step.time > 0)
    .sort((a, b) => a.time - b.time);
steps.push({ call: trace.failure ? calls.findLast((call) => !call.end) : undefined, time: Infinity, isEnd: true });

const pictures = readPictures(trace.pictures, new Set(calls.filter((call) => !call.parent).map((call) => call.start)));
const lastPictureTime = +trace.pictures.findLast((line) => line.startsWith("shot"))?.split("\t")[1];
const sourceLines = trace.source.split("\n");
let [position, tree, timer, shownLines] = [0];

function describe({ call, isReturn, isEnd }) {
    if (isEnd) return trace.failure ? ["failed ", trace.failure.split("\n")[0]] : ["ended ", "every call has returned"];
    if (!isReturn) return ["call ", call.text + (call.isRepeat ? "  (again)" : "")];
    const unseen = call.unseen ? `, after ${grouped(call.unseen)} calls that are left out` : "";
    return ["return ", `${call.result ? `${call.result} ` : ""}from ${call.text}${unseen}`];
}

function showStack({ call, isReturn }) {
    const rows = [];
    let frame = call;
    for (; frame && rows.length < STACK_ROWS; frame = frame.parent) {
        const result = frame === call && isReturn && frame.result ? ` = ${frame.result}` : "";
        rows.unshift(element("li", frame.text + result, frame === call ? "current" : ""));
    }
    if (frame) rows.unshift(element("li", `… ${grouped(frame.depth)} more`));
    byId("stack").replaceChildren(...rows);
}

function showSource(call) {
    if (!call || String(call.lines) === shownLines) return;
    shownLines = String(call.lines);
    const [first, last] = call.lines;
    const lines = sourceLines.slice(first, Math.min(last + 1, first + 500));
    byId("source").replaceChildren(...lines.flatMap((line, at) => [element("span", `${first + at + 1}`.padStart(3) + "  "), `${line}\n`]));
}

function go(wanted) {
    position = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = steps[position];
    const [verb, rest] = describe(step);
    byId("event").replaceChildren(element("b", verb), rest);
    byId("count").textContent = `${position + 1} / ${steps.length}`;
    byId("slider").value = position;
    byId("failure").hidden = !(step.isEnd && trace.failure);
    tree.show(step.time, step.call);
    showStack(step);
    showSource(step.call);
    for (const picture of pictures) {
        const caption = picture.draw(picture.canvas, step.time, steps[position - 1]?.time ?? step.time);
        const isCut = trace.arePicturesCut && step.time >= lastPictureTime;
        picture.caption.textContent = isCut ? "later changes are left out, to keep the page small" : caption;
    }
    if (step.isEnd) play(false);
}

function play(isOn) {
    clearInterval(timer);
    timer = isOn ? setInterval(() => go(position + 1), Math.max(30, Math.min(600, 30000 / steps.length))) : undefined;
    byId("play").textContent = isOn ? "Pause" : "Play";
    if (isOn && steps[position].isEnd) go(0);
}

function jump(wanted) {
    play(false);
    go(wanted);
}

// A call that never returned ends at the last step.
function stepOf(call, isReturn) {
    const found = steps.findIndex((step) => step.call === call && !!step.isReturn === isReturn);
    return found < 0 ? steps.length - 1 : found;
}

function drawTree() {
    // A second click on a call goes to its return.
    tree = new Tree(byId("tree"), calls, (call) => jump(stepOf(call, stepOf(call, false) === position)));
    go(position);
}

const actions = {
    first: () => jump(0),
    back: () => jump(position - 1),
    play: () => play(!timer),
    forward: () => jump(position + 1),
    last: () => jump(steps.length - 1),
    skip: () => jump(Math.max(position + 1, stepOf(steps[position].call, true))),
    rewind: () => jump(Math.min(position - 1, stepOf(steps[position].call, false))),
};
const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last", ArrowDown: "skip", ArrowUp: "rewind" };

document.title = byId("title").textContent = trace.title;
const leftOut = trace.total > calls.length ? `. The top ${grouped(calls.length)} are shown, and +N counts those left out below a call` : "";
byId("summary").textContent = trace.summary.trim().replaceAll("\n", ". ") + leftOut;
for (const name of ["file", "input", "output"]) byId(name).textContent = trace[name];
byId("failure").lastChild.textContent = trace.failure.trim();
byId("signature").textContent = labelCalls(calls);
byId("repeat-key").hidden = !calls.some((call) => call.isRepeat);
byId("slider").max = steps.length - 1;
for (const picture of pictures) {
    const [section, heading] = [element("section"), element("h2", picture.name)];
    Object.assign(picture, { canvas: element("canvas"), caption: heading.appendChild(element("code")) });
    section.append(heading, picture.canvas);
    byId("pictures").append(section);
}

for (const button of document.querySelectorAll("button")) button.addEventListener("click", actions[button.id]);
byId("slider").addEventListener("input", (event) => jump(+event.target.value));
addEventListener("keydown", (event) => {
    // A button keeps its space bar, and a text that scrolls keeps its arrows.
    const isTaken = event.target.matches(event.key === " " ? "button" : "pre");
    if (!keys[event.key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
});
addEventListener("resize", drawTree);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => go(position));
drawTree();
