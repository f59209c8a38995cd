// Draws the call tree, at first whole, and zooms into it.

// Below this scale no label can be read. The tree is then stretched to fill its frame.
const READABLE = 0.5;
const LARGEST = 1.5;

function svgElement(parent, tag, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
}

class Tree {
    constructor(frame, nodes, onClick) {
        Object.assign(this, { frame, nodes });
        frame.replaceChildren();
        this.room = { width: frame.clientWidth - 6, height: frame.clientHeight - 6 };
        const fit = ({ width, height }) => Math.min(this.room.width / width, this.room.height / height);
        // The first layout that is easy to read, or else the best. A large tree looks best downwards.
        const layouts = [true, false].flatMap((withLeaves) => [true, false].map((isDownward) => layOut(nodes, isDownward, withLeaves)));
        const best = layouts.toSorted((a, b) => fit(b) - fit(a))[0];
        this.layout = layouts.find((layout) => fit(layout) >= 0.8) ?? (fit(best) < READABLE / 2 ? layouts[0] : best);
        this.wholeScale = Math.min(LARGEST, fit(this.layout));

        const { width, height } = this.layout;
        this.svg = svgElement(frame, "svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" });
        for (const node of nodes) {
            node.group = this.draw(node);
            node.group.addEventListener("click", () => onClick(node));
        }
        // The whole of one long chain would show nothing.
        const isChain = nodes.every((node, index) => node.level === index);
        this.zoomTo(isChain ? 0.8 : this.wholeScale);
    }

    draw(node) {
        const { boxes, isDownward } = this.layout;
        const { x, y, width, height, ending } = boxes.get(node);
        const group = svgElement(this.svg, "g", {});
        const from = boxes.get(node.parent);
        if (from) {
            const d = isDownward
                ? `M${from.x + from.width / 2} ${from.y + from.height}V${y - 10}H${x + width / 2}V${y}`
                : `M${from.x + from.width} ${from.y + from.height / 2}H${x - 11}V${y + height / 2}H${x}`;
            svgElement(group, "path", { d });
        }
        svgElement(svgElement(group, "rect", { x, y, width, height, rx: 5 }), "title", {}, node.call?.text ?? node.label);
        const place = isDownward ? { x: x + width / 2, y: y + 15, "text-anchor": "middle" } : { x: x + 5, y: y + 12.5 };
        const text = svgElement(group, "text", place, node.label);
        if (ending) svgElement(text, "tspan", { class: "ending", ...(isDownward ? { x: place.x, dy: 15 } : { dx: 8 }) }, ending);
        return group;
    }

    zoomTo(wanted) {
        const { width, height } = this.layout;
        this.scale = Math.max(this.wholeScale, Math.min(LARGEST, wanted));
        const isOverview = this.scale < READABLE;
        const stretched = (room, size) => (isOverview ? Math.max(this.scale, Math.min(1, room / size)) : this.scale);
        this.scaleX = stretched(this.room.width, width);
        this.scaleY = stretched(this.room.height, height);
        this.svg.setAttribute("width", width * this.scaleX);
        this.svg.setAttribute("height", height * this.scaleY);
        this.svg.classList.toggle("overview", isOverview);
        byId("zoom-note").hidden = !isOverview;
        this.follow(true);
    }

    // However large the tree is, two steps lead from the whole of it to labels that can be read.
    zoom(direction) {
        const between = this.wholeScale < 0.1 ? [Math.sqrt(this.wholeScale)] : [];
        const scales = [this.wholeScale, ...between, 0.8, 1.1, LARGEST];
        const next = direction > 0 ? scales.find((scale) => scale > this.scale * 1.05) : scales.findLast((scale) => scale < this.scale);
        this.zoomTo(next ?? this.scale);
    }

    show(step, failed) {
        this.current = this.nodes.find((node) => node.step === step) ?? this.nodes.find((node) => node.call && node.call === step.call);
        for (const node of this.nodes) {
            const isEndless = node.end === Infinity;
            const names = [node.start > step.time ? "" : node.end <= step.time && !isEndless ? "done" : "open"];
            if (!node.call) names.push("note");
            if (isEndless) names.push("endless");
            if (node.call?.isRepeat) names.push("repeat");
            if (failed && node.call === failed) names.push("failed");
            if (node === this.current) names.push("current");
            if (node.group.getAttribute("class") !== names.join(" ")) node.group.setAttribute("class", names.join(" "));
        }
        this.follow(false);
    }

    // Unless it must centre, it scrolls only when the current node is out of sight.
    follow(mustCentre) {
        if (!this.current) return;
        const { frame, scaleX, scaleY } = this;
        const { x, y, width, height } = this.layout.boxes.get(this.current);
        const scroll = (at, size, scrolled, room) =>
            !mustCentre && at >= scrolled && at + size <= scrolled + room ? scrolled : at + (size - room) / 2;
        frame.scrollTo(
            scroll(x * scaleX, width * scaleX, frame.scrollLeft, frame.clientWidth),
            scroll(y * scaleY, height * scaleY, frame.scrollTop, frame.clientHeight),
        );
    }
}
