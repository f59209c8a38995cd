// The stack, the source and the output, as they stand at one step.

const STACK_ROWS = 40;

/**
 * Scrolls a pane to a box that is out of sight, and never the page around it.
 * @param {HTMLElement} pane
 * @param {Box} box
 */
function reveal(pane, { x, y, width, height }) {
    if (x < pane.scrollLeft || x + width > pane.scrollLeft + pane.clientWidth) {
        pane.scrollLeft = x + (width - pane.clientWidth) / 2;
    }
    if (y < pane.scrollTop || y + height > pane.scrollTop + pane.clientHeight) {
        pane.scrollTop = y + (height - pane.clientHeight) / 2;
    }
}

/**
 * The last row of an item, since that is where output grows.
 * @param {HTMLElement} item
 * @returns {Box}
 */
const lastRowOf = (item) => ({ x: 0, y: item.offsetTop + item.offsetHeight - 17, width: 0, height: 17 });

/** @param {Step} step */
function showStack(step) {
    const calls = callers(step.call).slice(0, STACK_ROWS).reverse();
    const rows = [];
    let depth = 0;
    for (const call of calls) {
        if (call.depth > depth + 1) rows.push(element("li", `… ${grouped(call.depth - depth - 1)} more`));
        rows.push(element("li", call.text, call === calls.at(-1) ? "current" : ""));
        depth = call.depth;
    }
    byId("stack").replaceChildren(...rows);
    byId("stack").scrollTop = byId("stack").scrollHeight;
}

class SourcePane {
    /** @param {HTMLElement} pane */
    constructor(pane) {
        this.pane = pane;
        this.lines = trace.source.replace(/\n$/, "").split("\n");
        this.rows = this.lines.map((line, index) => {
            const row = pane.appendChild(element("div"));
            row.dataset.line = `${index + 1}`;
            row.append(element("code", `${line}\n`));
            return row;
        });
        /** @type {Set<number>} */
        this.marked = new Set();
    }

    /**
     * The lines at which the open calls were made, and then the line that ran. Where that is not
     * known, it is the call's own line.
     * @param {Step} step
     */
    show(step) {
        for (const line of this.marked) this.mark([line], "");
        this.marked.clear();
        const calls = callers(step.call);
        for (const line of new Set(calls.map((call) => call.mark[0]))) this.mark([line], "open");
        const hasFailedHere = step.kind === "failed" && step.line !== undefined;
        const mark = step.line === undefined ? calls[0]?.mark : /** @type {Mark} */ ([step.line]);
        const row = mark && this.mark(mark, hasFailedHere ? "failed" : "current");
        if (row) reveal(this.pane, lastRowOf(row));
    }

    /**
     * @param {Mark} mark
     * @param {string} className
     */
    mark([line, from, to], className) {
        const row = this.rows[line - 1];
        if (!row) return undefined;
        const letters = [...`${this.lines[line - 1]}\n`];
        const text = (/** @type {number} */ start, end = letters.length) => letters.slice(start, end).join("");
        const parts = from === undefined ? [text(0)] : [text(0, from), element("mark", text(from, to)), text(to ?? 0)];
        row.children[0].replaceChildren(...parts);
        row.className = className;
        if (className) this.marked.add(line);
        return row;
    }
}

class OutputPane {
    /**
     * @param {HTMLElement} pane
     * @param {(step: number) => void} onClick
     */
    constructor(pane, onClick) {
        this.pane = pane;
        this.spans = trace.output.map(([text, step, isPrintedThere]) => {
            const span = pane.appendChild(element("span", text, isPrintedThere ? "known" : ""));
            if (isPrintedThere) span.addEventListener("click", () => onClick(step));
            return span;
        });
    }

    /**
     * It follows the newest output, as a terminal does.
     * @param {number} position
     */
    show(position) {
        let newest = -1;
        trace.output.forEach(([text, step, isPrintedThere], index) => {
            const span = this.spans[index];
            if (span.hidden !== step > position) span.hidden = step > position;
            span.classList.toggle("current", isPrintedThere && step === position);
            if (text && step <= position && step >= (trace.output[newest]?.[1] ?? 0)) newest = index;
        });
        if (newest >= 0) reveal(this.pane, lastRowOf(this.spans[newest]));
    }
}
