// Draws the call tree, and zooms into it.

/** Below this scale no label can be read. The tree is then stretched to fill its frame. */
const READABLE = 0.7;
const COMFORTABLE = 0.8;
const LARGEST = 1.5;
/** The scale that stands for the whole tree, whatever the size of the window. */
const WHOLE = 0;
/** A tree of up to this many nodes opens with labels that can be read, even if it must scroll. */
const SMALL_TREE = 120;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svgElement(parent, tag, attributes, text = "") {
    const child = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, `${value}`);
    child.textContent = text;
    return parent.appendChild(child);
}

class Tree {
    /**
     * @param {HTMLElement} frame
     * @param {(node: TreeNode) => void} onClick
     */
    constructor(frame, onClick) {
        this.frame = frame;
        this.nodes = treeNodes();
        // Lay the tree out both ways. A large one looks best downwards.
        const [down, sideways] = [true, false].map((isDownward) => layOut(this.nodes, isDownward));
        const isSidewaysBetter = this.fit(sideways) > Math.max(this.fit(down), READABLE / 3);
        this.layout = this.fit(down) < COMFORTABLE && isSidewaysBetter ? sideways : down;

        const { width, height } = this.layout;
        this.svg = svgElement(frame, "svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" });
        this.groups = this.nodes.map((node) => {
            const group = this.draw(node);
            group.addEventListener("click", () => onClick(node));
            return group;
        });
        /** @type {TreeNode | undefined} The node that is kept in view. */
        this.followed = undefined;
        this.scaleX = this.scaleY = 1;
        // A long chain opens zoomed in too, since its whole shows nothing. So does a failure.
        const isChain = this.nodes.every((node, index) => node.level === index);
        const isTooSmall = this.nodes.length <= SMALL_TREE && this.fit(this.layout) < READABLE;
        this.wanted = isChain || trace.failure || isTooSmall ? COMFORTABLE : WHOLE;
        this.resize();
    }

    get room() {
        return { width: this.frame.offsetWidth - 6, height: this.frame.offsetHeight - 6 };
    }

    /** @param {Layout} layout */
    fit({ width, height }) {
        return Math.min(LARGEST, this.room.width / width, this.room.height / height);
    }

    /** @param {TreeNode} node */
    box(node) {
        return /** @type {Box} */ (this.layout.boxes.get(node));
    }

    /** @param {TreeNode} node */
    draw(node) {
        const { isDownward } = this.layout;
        const { x, y, width, height } = this.box(node);
        const group = svgElement(this.svg, "g", {});
        if (node.parent) {
            const from = this.box(node.parent);
            const d = isDownward
                ? `M${from.x + from.width / 2} ${from.y + from.height}V${y - 10}H${x + width / 2}V${y}`
                : `M${from.x + from.width} ${from.y + from.height / 2}H${x - 11}V${y + height / 2}H${x}`;
            svgElement(group, "path", { d });
        }
        const rect = svgElement(group, "rect", { x, y, width, height, rx: 5 });
        svgElement(rect, "title", {}, node.call?.text ?? node.label);
        const left = isDownward ? x + width / 2 : x + 5;
        const place = { x: left, y: y + (isDownward ? 15 : 12.5), "text-anchor": isDownward ? "middle" : "start" };
        const text = svgElement(group, "text", place, node.label);
        /** @type {Record<string, number>} */
        const shift = isDownward ? { x: left, dy: 15 } : { dx: 8 };
        if (node.ending) svgElement(text, "tspan", { class: "ending", ...shift }, node.ending);
        return group;
    }

    get scale() {
        return Math.max(this.fit(this.layout), this.wanted);
    }

    resize() {
        const { scale, room, layout } = this;
        const isOverview = scale < READABLE;
        const stretched = (/** @type {number} */ share) => (isOverview ? Math.max(scale, Math.min(1, share)) : scale);
        this.scaleX = stretched(room.width / layout.width);
        this.scaleY = stretched(room.height / layout.height);
        this.svg.setAttribute("width", `${layout.width * this.scaleX}`);
        this.svg.setAttribute("height", `${layout.height * this.scaleY}`);
        this.svg.classList.toggle("overview", isOverview);
        byId("zoom-note").hidden = !isOverview;
        this.follow();
    }

    /** @param {number} scale */
    zoomTo(scale) {
        this.wanted = scale;
        this.resize();
    }

    /**
     * Zooms one step. However large the tree is, two steps reach labels that can be read.
     * @param {boolean} isCloser
     */
    zoom(isCloser) {
        const whole = this.fit(this.layout);
        const scales = [...(whole < 0.1 ? [Math.sqrt(whole)] : []), COMFORTABLE, 1.1, LARGEST];
        if (isCloser) this.zoomTo(scales.find((scale) => scale > this.scale * 1.05) ?? LARGEST);
        else this.zoomTo(scales.findLast((scale) => scale < this.scale) ?? WHOLE);
    }

    /** @param {number} position */
    show(position) {
        const { call, kind, isUnsure } = trace.steps[position];
        const own = this.nodes.find((node) => !node.call && node.end === position);
        const current = own ?? this.nodes.find((node) => call !== null && node.call === trace.calls[call]);
        // `main` has no node, so the view follows the call that it made last, or will make first.
        const lastMade = this.nodes.findLast((node) => !node.parent && node.start <= position);
        this.followed = current ?? lastMade ?? this.nodes[0];
        this.nodes.forEach((node, index) => {
            const isDone = node.end !== null && node.end <= position;
            const names = node.start > position ? [] : [isDone ? "done" : "open"];
            if (!node.call) names.push("note");
            if (node.end === null) names.push("endless");
            if (node.call?.isRepeat) names.push("repeat");
            if (node === current) names.push(kind === "failed" && !isUnsure ? "current failed" : "current");
            const group = this.groups[index];
            if (group.getAttribute("class") !== names.join(" ")) group.setAttribute("class", names.join(" "));
        });
        this.follow();
    }

    follow() {
        if (!this.followed) return;
        const { x, y, width, height } = this.box(this.followed);
        const { scaleX, scaleY } = this;
        reveal(this.frame, { x: x * scaleX, y: y * scaleY, width: width * scaleX, height: height * scaleY });
    }
}
