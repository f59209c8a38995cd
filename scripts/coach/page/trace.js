// Reads the calls and the output that `src/trace/page.rs` put into the page.
// Whatever is the user's is only ever set as text.

const byId = (id) => document.getElementById(id);
const trace = JSON.parse(byId("trace").textContent);
const grouped = (number) => number.toLocaleString("en");
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, text = "", className = "") {
    return Object.assign(document.createElement(tag), { textContent: text, className });
}

// In the order in which they began. Those that were open at an early end are always among them.
function readCalls() {
    const byNumber = new Map();
    if (trace.failure || trace.hasExited) {
        for (const call of trace.open) byNumber.set(call.number, { ...call, below: trace.total - call.number });
    }
    for (const call of trace.calls) byNumber.set(call.number, call);
    const all = [...byNumber.values()].sort((a, b) => a.number - b.number);

    const open = [];
    for (const call of all) {
        while (open.length > 0 && open.at(-1).depth >= call.depth) open.pop();
        call.parent = open.at(-1);
        call.children = [];
        call.end ??= Infinity;
        // How many of the calls below it are not on the page.
        call.unseen = call.below;
        call.text = `${call.name}(${call.values.map((pair) => pair.join("=")).join(", ")})`;
        if (call.parent) {
            call.parent.children.push(call);
            call.parent.unseen = Math.max(0, call.parent.unseen - 1 - call.below);
        }
        open.push(call);
    }
    return all;
}

const calls = readCalls();

// The innermost call on the page that was open at this time.
function callAt(time) {
    let low = 0;
    let high = calls.length;
    while (low < high) {
        const middle = (low + high) >> 1;
        if (calls[middle].start < time) low = middle + 1;
        else high = middle;
    }
    let call = calls[low - 1];
    while (call && call.end < time) call = call.parent;
    return call;
}

// The output in parts. One whose origin is not known appears with the first part after it.
function readOutput() {
    const parts = trace.output.map(([text, time, number, line], index) => ({ index, text, time, number, line, isKnown: time !== undefined }));
    let next = Infinity;
    for (const part of parts.toReversed()) {
        if (part.isKnown) next = Math.min(next, part.time);
        else part.time = next;
    }
    return parts;
}

const outputParts = readOutput();
