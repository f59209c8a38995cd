// Gives each node of the tree its text and its box. A node is a call, some output, or a count of
// calls that are left out.

const LABEL_ROOM = 30;
const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text) {
    return Math.ceil(ruler.measureText(text).width);
}

function shortened(text, most) {
    const letters = [...text];
    return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

// A label has only the arguments that differ between calls. Returns their names, for the heading.
function labelCalls(pictured) {
    const signatures = [];
    for (const name of new Set(calls.map((call) => call.name))) {
        const own = calls.filter((call) => call.name === name);
        const names = tellingArguments(own, pictured);
        for (const call of own) call.label = `${shortened(name, 20)}(${fitted(valuesOf(call, names)).join(", ")})`;
        signatures.push(`${name}(${names.join(", ")})`);
    }
    return signatures.slice(0, 4).join(" ");
}

function valuesOf(call, names) {
    return call.values.filter(([name]) => names.includes(name)).map(([, value]) => value);
}

// A table whose changes have a picture is added only if calls side by side look the same without it.
function tellingArguments(own, pictured) {
    const all = [...new Set(own.flatMap((call) => call.values.map(([name]) => name)))];
    const varying = all.filter((name) => new Set(own.flatMap((call) => valuesOf(call, [name]))).size > 1);
    if (varying.length === 0) return all;
    const names = varying.filter((name) => !pictured.includes(name));
    const inner = own.filter((call) => call.parent);
    const distinct = (names) => new Set(inner.map((call) => `${call.parent.number} ${valuesOf(call, names)}`)).size;
    for (const name of varying.filter((name) => pictured.includes(name))) {
        if (names.length === 0 || distinct([...names, name]) > distinct(names)) names.push(name);
    }
    return varying.filter((name) => names.includes(name));
}

// Only the long values are cut, so that the short ones always show.
function fitted(values) {
    let most = LABEL_ROOM;
    const total = () => values.reduce((sum, value) => sum + Math.min(most, value.length), 0);
    while (most > 10 && total() > LABEL_ROOM) most--;
    return values.map((value) => shortened(value, most));
}

// A result, or else the first thing that the call changed. The line above the tree has it all.
function ending(call, withLeaves) {
    const parts = [];
    if (call.result) parts.push(shortened(`= ${call.result}`, 20));
    else if (call.leaves && withLeaves) parts.push(shortened(`leaves ${call.leaves.replace(/, [\w.]+[=[ ].*/, "")}`, 36));
    if (call.unseen > 0) parts.push(`(${counted(call.unseen, "more call")})`);
    return parts.join("  ");
}

// In the order in which they are drawn, each parent before its children.
function treeNodes(steps) {
    const nodes = [];
    const byCall = new Map();
    const add = (caller, node) => {
        const parent = byCall.get(caller);
        nodes.push(Object.assign(node, { parent, level: parent ? parent.level + 1 : 0, children: [] }));
        parent?.children.push(node);
        return node;
    };
    for (const step of steps) {
        const { call } = step;
        if (step.kind === "call") {
            byCall.set(call, add(call.parent, { call, label: call.label, start: call.start, end: call.end }));
        } else if (step.kind === "print" && call && !step.isFromBelow) {
            add(call, { step, label: shortened(`prints ${quotedOutput(step)}`, 26), start: step.time, end: step.time });
        }
    }
    const unseen = calls.reduce((left, call) => (call.parent ? left : left - 1 - call.below), trace.total);
    if (unseen > 0) add(undefined, { label: `… ${counted(unseen, "more call")}`, start: Infinity, end: Infinity });
    return nodes;
}

// Siblings stand side by side, and a parent is centred on its children.
function layOut(nodes, isDownward, withLeaves) {
    ruler.font = `700 12px ${getComputedStyle(document.body).getPropertyValue("--mono")}`;
    const endings = nodes.map((node) => (node.call ? ending(node.call, withLeaves) : ""));
    const hasEndings = endings.some((text) => text);
    const boxes = new Map();
    nodes.forEach((node, index) => {
        const ending = endings[index];
        boxes.set(node, isDownward
            ? { ending, width: Math.max(textWidth(node.label), textWidth(ending)) + 10, height: hasEndings && node.call ? 36 : 22 }
            : { ending, width: textWidth(`${node.label} ${ending}`.trim()) + 12, height: 17 });
    });
    const { across, along, gap, step } = isDownward
        ? { across: "width", along: "height", gap: 6, step: 20 }
        : { across: "height", along: "width", gap: 1, step: 22 };

    const levels = [];
    for (const node of nodes.toReversed()) {
        const box = boxes.get(node);
        box.below = node.children.reduce((sum, child) => sum + boxes.get(child).span, 0);
        box.span = Math.max(box[across] + gap, box.below);
        levels[node.level] = Math.max(levels[node.level] ?? 0, box[along] + step);
    }
    const starts = [2];
    for (const size of levels) starts.push(starts.at(-1) + size);
    const top = { next: 0 };
    for (const node of nodes) {
        const box = boxes.get(node);
        const parent = boxes.get(node.parent) ?? top;
        const side = parent.next + (box.span - box[across]) / 2;
        box.next = parent.next + (box.span - box.below) / 2;
        parent.next += box.span;
        box.x = isDownward ? side : starts[node.level];
        box.y = isDownward ? starts[node.level] : side;
    }
    return { boxes, isDownward, [across]: Math.max(1, top.next), [along]: Math.max(1, starts.at(-1) - step + 2) };
}
