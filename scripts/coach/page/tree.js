// The call tree: lays it out downwards or to the right, whichever fits better, and draws it.

const LETTER = 7.3;
const SMALLEST_SCALE = 0.72;

function svgElement(parent, tag, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
}

// A label leaves out the arguments that are the same in every call. Returns what it does show.
function labelCalls(calls) {
    const short = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
    const signatures = [];
    for (const start of new Set(calls.map((call) => call.lines[0] + call.name))) {
        const own = calls.filter((call) => call.lines[0] + call.name === start);
        const first = new Map(own[0].values);
        const varying = new Set(own.flatMap((call) => call.values.filter(([name, value]) => first.get(name) !== value).map(([name]) => name)));
        const shown = (call) => call.values.filter(([name]) => varying.has(name) || varying.size === 0);
        for (const call of own) {
            call.label = short(`${call.name}(${shown(call).map(([, value]) => value).join(", ")})`, 36);
            call.ending = (call.result && short(`= ${call.result}`, 16)) + (call.unseen ? ` +${call.unseen.toLocaleString("en")}` : "");
        }
        signatures.push(`${own[0].name}(${shown(own[0]).map(([name]) => name).join(", ")})`);
    }
    return signatures.slice(0, 4).join(" ");
}

// Gives each call a box. Siblings stand side by side, and a parent is centred on its children.
function layOut(calls, isDownward) {
    const hasEndings = calls.some((call) => call.ending);
    const boxes = calls.map(({ label, ending }) => isDownward
        ? { width: Math.max(label.length, ending.length) * LETTER + 10, height: hasEndings ? 36 : 22 }
        : { width: `${label} ${ending}`.trim().length * LETTER + 10, height: 19 });
    const [across, along, gap, step] = isDownward ? ["width", "height", 6, 20] : ["height", "width", 3, 22];
    const levels = [];
    for (const call of calls.toReversed()) {
        const box = boxes[call.index];
        box.below = call.children.reduce((sum, child) => sum + boxes[child.index].span, 0);
        box.span = Math.max(box[across] + gap, box.below);
        levels[call.depth] = Math.max(levels[call.depth] ?? 0, box[along] + step);
    }
    let length = 2;
    const starts = levels.map((size) => (length += size) - size);
    const top = { next: 0 };
    for (const call of calls) {
        const [box, parent] = [boxes[call.index], boxes[call.parent?.index] ?? top];
        const side = parent.next + (box.span - box[across]) / 2;
        box.next = parent.next + (box.span - box.below) / 2;
        parent.next += box.span;
        [box.x, box.y] = isDownward ? [side, starts[call.depth]] : [starts[call.depth], side];
    }
    const [width, height] = isDownward ? [top.next, length - step + 2] : [length - step + 2, top.next];
    return { boxes, width, height, isDownward };
}

class Tree {
    constructor(frame, calls, onClick) {
        Object.assign(this, { frame, calls });
        const fit = ({ width, height }) => Math.min((frame.clientWidth - 8) / width, (frame.clientHeight - 8) / height);
        const [down, right] = [layOut(calls, true), layOut(calls, false)];
        const { boxes, width, height, isDownward } = fit(down) >= Math.min(0.9, fit(right)) ? down : right;
        const best = fit({ width, height });
        this.scale = best < SMALLEST_SCALE ? 0.9 : Math.min(1.4, best);
        this.boxes = boxes;

        frame.replaceChildren();
        const svg = svgElement(frame, "svg", { viewBox: `0 0 ${width} ${height}`, width: width * this.scale, height: height * this.scale });
        this.nodes = calls.map((call) => {
            const { x, y, width, height } = boxes[call.index];
            const node = svgElement(svg, "g", {});
            const from = boxes[call.parent?.index];
            if (from) {
                const d = isDownward
                    ? `M${from.x + from.width / 2} ${from.y + from.height}V${y - 10}H${x + width / 2}V${y}`
                    : `M${from.x + from.width} ${from.y + from.height / 2}H${x - 11}V${y + height / 2}H${x}`;
                svgElement(node, "path", { d });
            }
            svgElement(node, "rect", { x, y, width, height, rx: 5 });
            const place = isDownward ? { x: x + width / 2, y: y + 15, "text-anchor": "middle" } : { x: x + 5, y: y + 14 };
            const text = svgElement(node, "text", place, call.label);
            svgElement(text, "tspan", { class: "result", ...(isDownward ? { x: place.x, dy: 15 } : { dx: LETTER }) }, call.ending);
            node.addEventListener("click", () => onClick(call));
            return node;
        });
    }

    show(time, current) {
        this.calls.forEach((call, index) => {
            const state = call.start > time ? "" : call.end && call.end <= time ? "done" : "open";
            const name = `${state}${call.isRepeat ? " repeat" : ""}${call === current ? " current" : ""}`;
            if (this.nodes[index].getAttribute("class") !== name) this.nodes[index].setAttribute("class", name);
        });
        if (!current) return;
        // It scrolls only when the call is out of sight.
        const { frame, scale } = this;
        const { x, y, width, height } = this.boxes[current.index];
        const follow = (at, size, scrolled, room) =>
            at >= scrolled && at + size <= scrolled + room ? scrolled : at + (size - room) / 2;
        frame.scrollTo(
            follow(x * scale, width * scale, frame.scrollLeft, frame.clientWidth),
            follow(y * scale, height * scale, frame.scrollTop, frame.clientHeight),
        );
    }
}
