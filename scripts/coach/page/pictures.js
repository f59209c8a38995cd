// One picture for each name of a table, with the reader's choices, and one line for each other value.

/**
 * The object that a picture shows at a step: that of the step's call or of its nearest caller.
 * Outside the recursion, it is that of the latest outermost call.
 * @param {number} picture
 * @param {number} position
 */
function partAt(picture, position) {
    const { call } = trace.steps[position];
    const outermost = () => trace.calls.filter((other) => other.parent === null && other.start <= position).reverse();
    for (const holder of call === null ? outermost() : callers(call)) {
        const part = holder.parts.find(([object]) => trace.objects[object]?.picture === picture);
        if (part) return part;
    }
    return undefined;
}

/**
 * @param {number} object
 * @param {number} position
 */
function isStale(object, position) {
    if (position === lastStep) return trace.objects[object].isUnseenAtTheEnd === true;
    return trace.staleFrom !== null && position >= trace.staleFrom;
}

/** A value that is no table. */
class Readout {
    /** @param {number} index */
    constructor(index) {
        this.index = index;
        this.element = element("p", "", "readout");
    }

    /**
     * @param {number} position
     * @param {States} states
     */
    draw(position, states) {
        const [object] = partAt(this.index, position) ?? [NO_CELL];
        const value = trace.values[states.all.get(object)?.rows[0]?.[0] ?? NO_CELL];
        const text = value ? `= ${value[0]}${isStale(object, position) ? " (as last seen)" : ""}` : "is not in use";
        this.element.textContent = this.element.title = `${trace.pictures[this.index].name} ${text}`;
        this.element.classList.toggle("current", cellsChanged(object, position, position).size > 0);
    }
}

class Picture {
    /**
     * @param {number} index
     * @param {() => void} redraw
     */
    constructor(index, redraw) {
        this.index = index;
        this.frame = trace.pictures[index];
        const values = valuesOf(index);
        this.shades = new Map(values.map((value, rank) => [value, rank / Math.max(1, values.length - 1)]));
        this.numbers = values.flatMap((value) => trace.values[value][2] ?? []);
        this.letters = values.reduce((most, value) => Math.max(most, trace.values[value][1].length), 1);
        this.isZoomed = false;

        this.choice = new PartChoice(this.frame, redraw);
        this.style = menu("How the list is drawn", ["numbers", "bars", "board"], redraw);
        this.style.hidden = this.frame.shape !== "list" || this.numbers.length === 0;
        const zoom = element("button", "zoom");
        zoom.hidden = this.frame.shape !== "grid";
        zoom.addEventListener("click", () => {
            this.isZoomed = !this.isZoomed;
            zoom.textContent = this.isZoomed ? "whole" : "zoom";
            zoom.blur();
            redraw();
        });

        this.caption = element("code");
        this.canvas = element("canvas");
        this.canvas.addEventListener("mousemove", (event) => this.tellCell(event));
        this.scroller = element("div", "", "scroller");
        this.scroller.append(this.canvas);
        const heading = element("h2");
        heading.append(element("span", this.frame.name), this.caption, this.style, this.choice.kind, zoom);
        this.element = element("section");
        this.element.append(heading, this.choice.row, this.scroller);
        /** @type {{plan: Plan, cells: Cell[]} | undefined} */
        this.drawn = undefined;
    }

    get isTall() {
        return this.frame.shape === "grid" || this.style.value === "board";
    }

    /** @param {number} height */
    plan(height) {
        const room = { width: Math.max(60, this.scroller.clientWidth - 2), height };
        if (this.frame.shape === "grid") {
            const whole = sideThatFits(this.frame.rows, this.frame.columns, room);
            const readable = Math.min(3 * LARGEST_CELL, Math.ceil(this.letters * LETTER_WIDTH) + 8);
            return gridPlan(this.frame, this.isZoomed ? Math.max(whole, readable) : whole, this.letters);
        }
        if (this.style.value === "bars") return barsPlan(this.frame, room.width, this.numbers);
        if (this.style.value === "board") return boardPlan(this.frame, room, this.numbers);
        return numbersPlan(this.frame, room.width, this.letters);
    }

    /**
     * @param {number} position
     * @param {States} states
     * @param {number} height The room for a grid or a board.
     */
    draw(position, states, height) {
        this.scroller.style.maxHeight = `${this.isTall ? height + 2 : 3 * (LIST_CELL_HEIGHT + INDEX_HEIGHT)}px`;
        const plan = this.plan(height);
        const painter = new Painter(this.canvas, plan);
        const part = partAt(this.index, position);
        const state = part && states.all.get(part[0]);
        if (!part || !state) {
            this.caption.textContent = part ? "there is no room for this one" : "not in use";
            this.canvas.textContent = "";
            this.drawn = undefined;
            return;
        }
        const { call } = trace.steps[position];
        const isInSlice = call === null || position === lastStep ? undefined : this.sliceTest(part);
        const cells = this.cells(state, part[0], position, isInSlice);
        plan.background?.(painter);
        for (const cell of cells) plan.paint(painter, cell);
        if (call !== null) painter.outline(plan, cells, this.partTest(trace.calls[call], part[0], isInSlice));

        this.drawn = { plan, cells };
        this.canvas.textContent = cells.map((cell) => cell.value[1]).join(" ");
        this.caption.textContent = this.caption.title = this.describe(state, part, position, !!isInSlice);
        const changed = cells.find((cell) => cell.colour === "--now");
        if (changed) reveal(this.scroller, plan.box(changed.row, changed.column));
    }

    /**
     * @param {Part} part
     * @returns {((row: number, column: number) => boolean) | undefined}
     */
    sliceTest([, start, length]) {
        if (start === undefined || length === undefined) return undefined;
        if (this.frame.shape === "grid") return (row) => start <= row && row < start + length;
        return (row, column) => row === 0 && start <= column && column < start + length;
    }

    /**
     * A call's part is what the reader chose, or its slice, or what it and its calls change.
     * @param {Call} call
     * @param {number} object
     * @param {((row: number, column: number) => boolean) | undefined} isInSlice
     * @returns {(row: number, column: number) => boolean}
     */
    partTest(call, object, isInSlice) {
        const known = this.choice.cellsOf(call) ?? isInSlice;
        if (known) return known;
        const changed = cellsChanged(object, call.start, call.end ?? lastStep);
        return (row, column) => changed.has(cellKey(row, column));
    }

    /**
     * @param {State} state
     * @param {number} object
     * @param {number} position
     * @param {((row: number, column: number) => boolean) | undefined} isInSlice
     */
    cells(state, object, position, isInSlice) {
        const now = cellsChanged(object, position, position);
        const isAllFaint = isStale(object, position);
        /** @type {Cell[]} */
        const cells = [];
        state.rows.slice(0, this.frame.rows).forEach((values, row) => {
            values.slice(0, this.frame.columns).forEach((value, column) => {
                if (value === NO_CELL) return;
                const key = cellKey(row, column);
                const earlier = state.changeCounts.get(key) ? "--open" : "--soft";
                cells.push({
                    row,
                    column,
                    value: trace.values[value],
                    shade: this.shades.get(value) ?? 0,
                    colour: now.has(key) ? "--now" : earlier,
                    isFaint: isAllFaint || isInSlice?.(row, column) === false,
                });
            });
        });
        return cells;
    }

    /**
     * @param {State} state
     * @param {Part} part
     * @param {number} position
     * @param {boolean} isSlice
     */
    describe({ length }, [object, start = 0, count = 0], position, isSlice) {
        const { shape, rows, columns } = this.frame;
        const unit = { grid: "row", text: "byte", list: "item", single: "" }[shape];
        const words = [`${grouped(length)} ${unit}${length === 1 ? "" : "s"}`];
        const drawn = shape === "grid" ? rows : columns;
        if (drawn < length) words.push(`the first ${grouped(drawn)} are drawn`);
        if (isSlice) words.push(`this call has ${start}..${start + count}`);
        if (trace.objects[object].isByValue) words.unshift("as it was given");
        else if (isStale(object, position)) words.unshift("as last seen");
        return words.join("; ");
    }

    /** @param {MouseEvent} event */
    tellCell({ offsetX, offsetY }) {
        const cell = this.drawn?.cells.find(({ row, column }) => {
            const { x, y, width, height } = this.drawn?.plan.box(row, column) ?? { x: 0, y: 0, width: 0, height: 0 };
            return x <= offsetX && offsetX < x + width && y <= offsetY && offsetY < y + height;
        });
        if (!cell) return;
        const row = this.frame.shape === "grid" ? `[${cell.row}]` : "";
        this.caption.textContent = this.canvas.title = `${row}[${cell.column}] = ${cell.value[0]}`;
    }
}

class PicturesPane {
    /**
     * @param {HTMLElement} pane
     * @param {() => void} redraw
     */
    constructor(pane, redraw) {
        this.states = new States();
        const indexes = trace.pictures.map((_, index) => index);
        const isSingle = (/** @type {number} */ index) => trace.pictures[index].shape === "single";
        this.readouts = indexes.filter(isSingle).map((index) => new Readout(index));
        this.pictures = indexes.filter((index) => !isSingle(index)).map((index) => new Picture(index, redraw));
        pane.append(...[...this.readouts, ...this.pictures].map((item) => item.element));
        byId("picture-key").hidden = this.pictures.length === 0;
    }

    /** @param {number} position */
    show(position) {
        this.states.moveTo(position);
        for (const readout of this.readouts) readout.draw(position, this.states);
        // The grids share the height that the lists leave, but none gets too small to read.
        const tall = this.pictures.filter((picture) => picture.isTall).length;
        const lists = this.pictures.length - tall;
        const room = 0.66 * (byId("side").clientHeight || innerHeight) - 42 * tall - 76 * lists;
        const height = Math.max(150, (room - 24 * this.readouts.length) / Math.max(1, tall));
        for (const picture of this.pictures) picture.draw(position, this.states, height);
    }
}
