// The stack, the source and the output, as they stand at one step.

const STACK_ROWS = 40;

// Scrolls a pane, and never the page around it.
function reveal(pane, item) {
    const isInSight = item.offsetTop >= pane.scrollTop && item.offsetTop + item.offsetHeight <= pane.scrollTop + pane.clientHeight;
    if (!isInSight) pane.scrollTop = item.offsetTop - pane.clientHeight / 2;
}

function showStack({ call, kind }) {
    const rows = [];
    let depth = call?.depth ?? 0;
    const leftOut = (count) => count > 0 && rows.unshift(element("li", `… ${grouped(count)} more`));
    for (let frame = call; frame && rows.length < STACK_ROWS; frame = frame.parent) {
        leftOut(depth - frame.depth);
        const result = frame === call && kind === "return" && frame.result ? ` = ${frame.result}` : "";
        rows.unshift(element("li", frame.text + result, frame === call ? "current" : ""));
        depth = frame.depth - 1;
    }
    leftOut(depth);
    byId("stack").replaceChildren(...rows);
    byId("stack").scrollTop = byId("stack").scrollHeight;
}

class SourcePane {
    constructor(pane) {
        this.pane = pane;
        this.lines = trace.source.replace(/\n$/, "").split("\n");
        this.rows = this.lines.map((line, index) => {
            const row = pane.appendChild(element("div"));
            row.dataset.line = index + 1;
            row.append(element("code", `${line}\n`));
            return row;
        });
        this.marked = new Set();
    }

    // The lines at which the open calls were made, and above them the line of this step.
    show(step) {
        for (const line of this.marked) this.mark([line], "");
        this.marked.clear();
        for (let call = step.call; call; call = call.parent) {
            if (call.site && !this.marked.has(call.site[0])) this.mark([call.site[0]], "open");
        }
        let row = this.rows[step.call?.site?.[0] - 1];
        if (step.kind === "end" && trace.panicLine) row = this.mark([trace.panicLine], "failed");
        else if (step.kind === "print" && step.parts[0].line) row = this.mark([step.parts[0].line], "current");
        else if ((step.kind === "call" || step.kind === "return") && step.call.site) row = this.mark(step.call.site, "current");
        if (row) reveal(this.pane, row);
    }

    mark([line, from, to], className) {
        const row = this.rows[line - 1];
        if (!row) return undefined;
        const text = `${this.lines[line - 1]}\n`;
        row.className = className;
        if (from === undefined) row.firstChild.textContent = text;
        else row.firstChild.replaceChildren(text.slice(0, from), element("mark", text.slice(from, to)), text.slice(to));
        if (className) this.marked.add(line);
        return row;
    }
}

class OutputPane {
    constructor(pane, onClick) {
        this.pane = pane;
        for (const part of outputParts) {
            part.span = pane.appendChild(element("span", part.text, part.isKnown ? "known" : ""));
            if (part.isKnown) part.span.addEventListener("click", () => onClick(part));
        }
    }

    show(step) {
        for (const part of outputParts) {
            const isLater = part.time > step.time;
            if (part.span.hidden !== isLater) part.span.hidden = isLater;
        }
        for (const part of this.current ?? []) part.span.classList.remove("current");
        this.current = step.parts;
        for (const part of this.current ?? []) part.span.classList.add("current");
        if (this.current) reveal(this.pane, this.current.at(-1).span);
    }
}
