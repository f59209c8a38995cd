// Puts all that happened in order, and steps through it.

const pictures = choosePictures();
const lastOpen = trace.failure || trace.hasExited ? calls.findLast((call) => call.end === Infinity) : undefined;

// A step is a call, a return, some output, a change to the tables, or the end.
function readSteps() {
    const events = [];
    for (const call of calls) {
        events.push({ kind: "call", call, time: call.start });
        if (call.end < Infinity) events.push({ kind: "return", call, time: call.end });
    }
    for (const part of outputParts.filter((part) => part.isKnown)) {
        const call = callAt(part.time);
        events.push({ kind: "print", call, time: part.time, parts: [part], isFromBelow: part.number !== (call?.number ?? 0) });
    }
    for (const { table } of pictures.filter((picture) => picture.style !== "text" && picture.table.isChangedByCalls)) {
        for (const shot of table.shots.filter((shot) => shot.changes.length > 0)) {
            events.push({ kind: "change", call: shot.call, time: shot.time, shots: [{ table, shot }] });
        }
    }
    events.sort((a, b) => a.time - b.time);

    const all = [];
    for (const event of events) {
        const last = all.at(-1);
        const isMoreOfTheSame = last?.kind === event.kind && last.call === event.call && last.isFromBelow === event.isFromBelow;
        if (isMoreOfTheSame && (!event.parts || event.parts[0].index === last.parts.at(-1).index + 1)) {
            last.time = event.time;
            last.parts?.push(...event.parts);
            last.shots?.push(...event.shots);
        } else {
            all.push(event);
        }
    }
    all.push({ kind: "end", call: lastOpen, time: Infinity });
    return all;
}

function quotedOutput(step) {
    return JSON.stringify(step.parts.map((part) => part.text).join("").replace(/(.)\n$/, "$1"));
}

function describeChanges({ shots }) {
    const [{ table, shot }] = shots;
    if (shots.length === 1 && shot.changes.length === 1) {
        const [row, column] = shot.changes[0];
        const cell = shot.rows[row]?.[column];
        const place = `${table.name}${table.isGrid ? `[${row}]` : ""}[${column}]`;
        if (cell === undefined) return `${place} is taken away`;
        return `${place} = ${table.isText ? JSON.stringify(table.label(cell)) : cell}`;
    }
    return [...new Set(shots.map((change) => change.table.name))].join(", ");
}

// A verb, and the rest of the line.
function describe(step) {
    const { call } = step;
    const maker = call?.text ?? "main";
    switch (step.kind) {
        case "call":
            return ["call ", call.text + (call.isRepeat ? "  (again)" : "")];
        case "print":
            return ["print ", `${shortened(quotedOutput(step), 60)} by ${step.isFromBelow ? "calls that are left out, below " : ""}${maker}`];
        case "change":
            return ["change ", `${describeChanges(step)} by ${maker}${call?.unseen ? ", or by calls that are left out below it" : ""}`];
        case "return": {
            const leaves = call.leaves ? `, which leaves ${call.leaves}` : "";
            const unseen = call.unseen ? `, after ${counted(call.unseen, "more call")}` : "";
            return ["return ", `${call.result ? `${call.result} ` : ""}from ${call.text}${leaves}${unseen}`];
        }
    }
    if (trace.failure) return ["failed ", trace.failure.split("\n")[0]];
    if (call) return ["exit ", `the program exited in ${call.text}, with ${counted(call.depth, "call")} open`];
    return ["end ", "every call has returned"];
}

const steps = readSteps();
const signature = labelCalls(pictures.filter(({ table }) => table.isChangedByCalls).map(({ table }) => table.name));
const nodes = treeNodes(steps);
const sourcePane = new SourcePane(byId("source"));
const outputPane = new OutputPane(byId("output"), (part) => jump(steps.findIndex((step) => step.parts?.includes(part))));
let position = 0;
let tree;
let timer;

function go(wanted) {
    position = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = steps[position];
    const [verb, rest] = describe(step);
    byId("event").replaceChildren(element("b", verb), rest);
    byId("event").title = verb + rest;
    byId("count").textContent = `${String(position + 1).padStart(String(steps.length).length, "\u2007")} / ${steps.length}`;
    byId("slider").value = position;
    tree.show(step, trace.failure ? lastOpen : undefined);
    showStack(step);
    sourcePane.show(step);
    outputPane.show(step);
    // The grids share the height that the lists leave.
    const tall = pictures.filter((picture) => picture.table.isGrid || picture.style === "board").length;
    const room = 0.62 * (byId("side").clientHeight || innerHeight) - 50 * pictures.length - 40 * (pictures.length - tall);
    for (const picture of pictures) picture.draw(step, Math.max(110, room / Math.max(1, tall)));
    if (step.kind === "end") play(false);
}

function play(isOn) {
    clearInterval(timer);
    timer = isOn ? setInterval(() => go(position + 1), Math.max(30, Math.min(600, 30000 / steps.length))) : undefined;
    byId("play").textContent = isOn ? "Pause" : "Play";
    if (isOn && steps[position].kind === "end") go(0);
}

function jump(wanted) {
    play(false);
    go(wanted);
}

// A call that never returned ends at the last step.
function stepOf(call, kind) {
    const found = steps.findIndex((step) => step.call === call && step.kind === kind);
    return found < 0 ? steps.length - 1 : found;
}

// A second click on a call goes to its return.
function goToNode({ call, step }) {
    if (call) jump(stepOf(call, stepOf(call, "call") === position ? "return" : "call"));
    else if (step) jump(steps.indexOf(step));
}

function drawTree() {
    tree = new Tree(byId("tree"), nodes, goToNode);
    go(position);
}

const actions = {
    first: () => jump(0),
    back: () => jump(position - 1),
    play: () => play(!timer),
    forward: () => jump(position + 1),
    last: () => jump(steps.length - 1),
    failed: () => jump(steps.length - 1),
    skip: () => jump(steps[position].call ? Math.max(position + 1, stepOf(steps[position].call, "return")) : position + 1),
    rewind: () => jump(Math.min(position - 1, stepOf(steps[position].call, "call"))),
    zoomIn: () => tree.zoom(1),
    zoomOut: () => tree.zoom(-1),
    whole: () => tree.zoomTo(0),
};
const keys = {
    Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last", ArrowDown: "skip", ArrowUp: "rewind",
    "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", 0: "whole",
};

document.title = byId("title").textContent = trace.title;
const leftOut = trace.total > calls.length ? `. The page holds the ${grouped(trace.calls.length)} nearest the top` : "";
byId("summary").textContent = trace.summary.trim().replaceAll("\n", ". ") + leftOut;
for (const name of ["file", "input"]) byId(name).textContent = trace[name];
byId("failure").hidden = !trace.failure;
byId("failure").lastElementChild.textContent = trace.failure.trim();
byId("signature").textContent = signature;
byId("repeat-key").hidden = !calls.some((call) => call.isRepeat);
if (outputParts.some((part) => part.number > 0)) byId("output-note").textContent = "click to see its call";
byId("slider").max = steps.length - 1;
byId("pictures").append(...pictures.map((picture) => picture.section));
byId("picture-key").append(...pictureKey(pictures));

for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
        // After a click with the mouse, the space bar must play again, and not press this button.
        if (event.detail > 0) button.blur();
        actions[button.id]();
    });
}
byId("slider").addEventListener("input", (event) => jump(+event.target.value));
addEventListener("keydown", (event) => {
    const isForButton = event.key === " " && event.target.matches("button");
    if (!keys[event.key] || isForButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
});
addEventListener("resize", drawTree);
addEventListener("pageshow", () => go(position));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => go(position));
drawTree();
