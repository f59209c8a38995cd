// Gives each node of the tree its box. A node is a call, some output, or a gap in a chain.

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | undefined} parent
 * @property {TreeNode[]} children
 * @property {number} level
 * @property {string} label
 * @property {string} ending
 * @property {number} start
 * @property {number | null} end
 * @property {Call} [call]
 */

/**
 * @typedef {object} Layout
 * @property {Map<TreeNode, Box>} boxes
 * @property {boolean} isDownward
 * @property {number} width
 * @property {number} height
 */

const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));

/** @param {string} text */
const textWidth = (text) => Math.ceil(ruler.measureText(text).width);

/** The tree's nodes, in the order in which they begin, so each parent is before its children. */
function treeNodes() {
    const ofCalls = trace.calls.map((call) => {
        const { label, ending, start, end } = call;
        return /** @type {TreeNode} */ ({ parent: undefined, children: [], level: 0, label, ending, start, end, call });
    });
    /** @type {TreeNode[]} */
    const nodes = [];
    trace.calls.forEach(({ parent, depth, start }, index) => {
        let above = parent === null ? undefined : ofCalls[parent];
        const gap = depth - (above?.call?.depth ?? 0) - 1;
        if (gap > 0) {
            const label = `⋮ ${grouped(gap)} more, one inside another`;
            above = { parent: above, children: [], level: 0, label, ending: "", start, end: null };
            nodes.push(above);
        }
        ofCalls[index].parent = above;
        nodes.push(ofCalls[index]);
    });
    trace.steps.forEach(({ label, call }, step) => {
        if (label === undefined || call === null) return;
        nodes.push({ parent: ofCalls[call], children: [], level: 0, label, ending: "", start: step, end: step });
    });
    nodes.sort((a, b) => a.start - b.start);
    for (const node of nodes) {
        node.level = node.parent ? node.parent.level + 1 : 0;
        node.parent?.children.push(node);
    }
    return nodes;
}

/**
 * Siblings stand side by side, and a parent is centred on its children.
 * @param {TreeNode[]} nodes
 * @param {boolean} isDownward
 * @returns {Layout}
 */
function layOut(nodes, isDownward) {
    ruler.font = `700 12px ${getComputedStyle(document.body).getPropertyValue("--mono")}`;
    const callHeight = nodes.some((node) => node.ending) ? 36 : 22;
    const [gap, levelGap] = isDownward ? [6, 20] : [1, 22];

    // "Across" is the way in which siblings follow each other, and "along" that of the levels.
    const sizes = new Map();
    /** @type {number[]} */
    const levels = [];
    for (const node of nodes.toReversed()) {
        const across = isDownward ? Math.max(textWidth(node.label), textWidth(node.ending)) + 10 : 17;
        const height = node.call ? callHeight : 22;
        const along = isDownward ? height : textWidth(`${node.label} ${node.ending}`.trim()) + 12;
        const below = node.children.reduce((sum, child) => sum + sizes.get(child).span, 0);
        sizes.set(node, { across, along, below, span: Math.max(across + gap, below), next: 0 });
        levels[node.level] = Math.max(levels[node.level] ?? 0, along + levelGap);
    }
    const starts = [2];
    for (const size of levels) starts.push(starts[starts.length - 1] + size);

    const boxes = new Map();
    const top = { next: 0 };
    for (const node of nodes) {
        const size = sizes.get(node);
        const parent = sizes.get(node.parent) ?? top;
        const side = parent.next + (size.span - size.across) / 2;
        size.next = parent.next + (size.span - size.below) / 2;
        parent.next += size.span;
        const start = starts[node.level];
        const downward = { x: side, y: start, width: size.across, height: size.along };
        boxes.set(node, isDownward ? downward : { x: start, y: side, width: size.along, height: size.across });
    }
    const across = Math.max(1, top.next);
    const along = Math.max(1, starts[starts.length - 1] - levelGap + 2);
    return { boxes, isDownward, width: isDownward ? across : along, height: isDownward ? along : across };
}
