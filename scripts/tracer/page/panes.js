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
 * The box of an item's last row, which is where output grows.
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
    if (step.unrecordedDepth) rows.push(element("li", `… ${grouped(step.unrecordedDepth)} open calls`));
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

    /** @param {Step} step */
    show(step) {
        for (const line of this.marked) this.mark([line], "");
        this.marked.clear();
        const calls = callers(step.call);
        for (const line of new Set(calls.map((call) => call.mark[0]))) this.mark([line], "open");
        const isAtItsCall = step.kind === "call" || step.kind === "return";
        const marks = isAtItsCall ? [calls[0].mark] : step.lines.map((line) => /** @type {Mark} */ ([line]));
        const [row] = marks.map((mark) => this.mark(mark, step.kind === "failed" ? "failed" : "current"));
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

/** The output pane: a tab for each writer, and a last one for what the program really printed. */
class OutputPane {
    /**
     * @param {HTMLElement} pane
     * @param {(step: number) => void} onClick
     */
    constructor(pane, onClick) {
        this.pane = pane;
        this.position = 0;
        /** @type {number | undefined} The tab that the reader chose. Until then, the newest text is shown. */
        this.chosen = undefined;
        this.spans = trace.writers.map(({ parts }) => parts.map(([text, step]) => {
            if (text === null) return element("i", "\n… (main may write here)\n");
            const span = element("span", text, "known");
            span.addEventListener("click", () => {
                const { scrollLeft } = pane;
                onClick(step);
                pane.scrollLeft = scrollLeft;
            });
            return span;
        }));
        this.pages = trace.writers.map(({ isCut }, tab) => {
            const page = element("div");
            page.append(...this.spans[tab], isCut ? element("i", "\n… (there may be more)") : "");
            return page;
        });
        this.pages.push(element("div", trace.output));
        this.notes = trace.writers.map(({ parts }) => {
            const isWhole = parts.map(([text]) => text ?? "").join("") === trace.output;
            return `${isWhole ? "" : "This is not the whole output. "}Click a text to see its call.`;
        });
        this.notes.push(trace.writers.length > 0 ? "To go from a text to its call, choose another tab." : "");
        this.tabs = [...trace.writers.map(({ name }) => name), "real output"].map((name, tab) => {
            const button = element("button", name);
            button.addEventListener("click", (event) => {
                if (event.detail > 0) button.blur();
                this.chosen = tab;
                this.show(this.position);
            });
            return button;
        });
        byId("tabs").append(...this.tabs);
        pane.append(...this.pages);
    }

    /** @param {number} position */
    show(position) {
        this.position = position;
        const newest = trace.writers.map(({ parts }) => parts.findLast(([, step]) => step <= position)?.[1] ?? -1);
        const lastWritten = Math.max(0, newest.indexOf(Math.max(...newest)));
        const followed = position === lastStep ? trace.writers.length : lastWritten;
        const tab = this.chosen ?? followed;
        this.pages.forEach((page, index) => {
            page.hidden = index !== tab;
            this.tabs[index].setAttribute("aria-pressed", `${index === tab}`);
        });
        byId("output-note").textContent = this.notes[tab];
        this.spans[tab]?.forEach((span, index) => {
            const step = trace.writers[tab].parts[index][1];
            if (span.hidden !== step > position) span.hidden = step > position;
            span.classList.toggle("current", step === position);
        });
        const last = this.spans[tab]?.findLast((span) => !span.hidden);
        if (last) reveal(this.pane, { ...lastRowOf(last), x: last.offsetLeft });
    }
}
