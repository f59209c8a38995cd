// One picture for each name of a table, with the reader's choices, and one line for each other value.

/**
 * The object that a picture shows at a step: the one that the step's call, or else its nearest
 * caller, has under the picture's name.
 * @param {number} picture
 * @param {number} position
 */
function partAt(picture, position) {
    const { call, isUnsure } = trace.steps[position];
    const outermost = () => trace.calls.filter((other) => other.parent === null && other.start <= position).reverse();
    const holders = call === null ? outermost() : callers(call);
    const holder = holders.find((other) => other.parts.some((part) => part[0] === picture));
    const part = holder?.parts.find((part) => part[0] === picture);
    if (!part || part[1] >= trace.objects.length) return undefined;
    const hasReturned = position >= (holder?.end ?? Infinity);
    if (hasReturned && trace.objects[part[1]].isUnseenAtReturns) return undefined;
    const isLate = isUnsure || (trace.staleFrom !== null && position >= trace.staleFrom);
    const isStale = position === lastStep
        ? trace.isCut || trace.objects[part[1]].isUnseenAtTheEnd
        : isLate || (call !== null && holder !== holders[0]);
    // Changes that `main` makes to a table are not recorded.
    const caveat = isStale ? "as last seen" : call === null ? "as the call left it" : "";
    return { object: part[1], start: part[2], length: part[3], holder, isStale, caveat };
}

/** A grid of more rows or columns than this opens zoomed in, if all its changes lie in its corner. */
const READABLE_SIDE = 32;
const ABOUT_A_BOARD = "one piece for each item: to fade old ones, use mark… and a range";

/** @typedef {NonNullable<ReturnType<typeof partAt>>} Shown */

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
        const part = partAt(this.index, position);
        const value = part && trace.values[states.all[part.object].rows[0][0]];
        const text = value ? `= ${value[0]}${part.caveat && ` (${part.caveat})`}` : "is not known here";
        this.element.textContent = this.element.title = `${trace.pictures[this.index].name} ${text}`;
        this.element.classList.toggle("current", !!part && cellsChanged(part.object, position, position).size > 0);
    }
}

class Picture {
    /**
     * @param {number} index
     * @param {() => void} redraw
     */
    constructor(index, redraw) {
        this.index = index;
        this.place = trace.pictures[index];
        const objects = objectsOf(index);
        this.frame = frameOf(objects);
        const values = valuesOf(objects);
        this.shades = new Map(values.map((value, rank) => [value, rank / Math.max(1, values.length - 1)]));
        this.numbers = values.flatMap((value) => trace.values[value][2] ?? []);
        this.values = values;
        const isReadable = (/** @type {Frame} */ { rows, columns }) => Math.max(rows, columns) <= READABLE_SIDE;
        const hasChanges = trace.changes.some(([, object]) => objects.has(object));
        const changed = frameOfChanges(objects);
        const isInCorner = 2 * changed.rows <= this.frame.rows && 2 * changed.columns <= this.frame.columns;
        this.isZoomed = hasChanges && !isReadable(this.frame) && (isInCorner || isReadable(changed));
        /** The changed corner, if it is too large for the full zoom. The zoom then shows all of it. */
        this.corner = this.isZoomed && !isReadable(changed) ? changed : undefined;
        const texts = values.map((value) => trace.values[value][0]);
        this.isLines = this.place.shape === "list" && texts.length > 0 && texts.every((text) => text.startsWith('"'));
        this.hasCutTexts = texts.some((text) => text.endsWith("…"));

        this.choice = new PartChoice(this.place.shape === "grid", redraw);
        const hasBytes = values.some((value) => trace.values[value][0].startsWith("b'"));
        const ofLists = this.place.shape === "list" && this.numbers.length > 0 ? ["bars", "board"] : [];
        const styles = hasBytes ? ["numbers", "letters"] : ["numbers"];
        if (this.place.shape === "grid") styles.reverse();
        this.style = menu("How the list is drawn", [...styles, ...ofLists], redraw);
        this.style.hidden = this.style.length === 1;
        const zoom = element("button", this.isZoomed ? "whole" : "zoom");
        zoom.hidden = this.place.shape !== "grid";
        zoom.addEventListener("click", (event) => {
            this.isZoomed = !this.isZoomed;
            zoom.textContent = this.isZoomed ? "whole" : "zoom";
            if (event.detail > 0) zoom.blur();
            redraw();
        });

        this.caption = element("code");
        this.canvas = element("canvas");
        this.canvas.addEventListener("mousemove", (event) => this.tellCell(event));
        this.canvas.addEventListener("mouseleave", () => this.tellCell(undefined));
        this.scroller = element("div", "", "scroller");
        this.scroller.append(this.canvas);
        const heading = element("h2");
        heading.append(element("span", this.place.name), this.caption, this.style, this.choice.kind, zoom);
        this.element = element("section");
        this.element.append(heading, this.choice.row, this.scroller);
        /** @type {{plan: Plan, cells: Cell[], isMarked: CellTest} | undefined} */
        this.drawn = undefined;
    }

    get isBoard() {
        return this.style.value === "board";
    }

    get isTall() {
        return this.place.shape === "grid" || this.isBoard || this.isLines;
    }

    /**
     * @param {number} index
     * @returns {Value}
     */
    value(index) {
        const [text, short, number] = trace.values[index];
        const isAsNumber = this.style.value !== "letters" && text.startsWith("b'");
        return isAsNumber ? [`${number}`, `${number}`, number] : [text, short, number];
    }

    /** @param {number} height */
    plan(height) {
        const letters = this.values.reduce((most, value) => Math.max(most, this.value(value)[1].length), 1);
        const room = { width: Math.max(60, this.scroller.clientWidth - 2), height };
        if (this.place.shape === "grid") {
            const whole = sideThatFits(this.frame.rows, this.frame.columns, room);
            const readable = Math.min(3 * LARGEST_CELL, Math.ceil(letters * LETTER_WIDTH) + 8);
            const zoomed = this.corner ? sideThatFits(this.corner.rows, this.corner.columns, room) : readable;
            return gridPlan(this.frame, this.isZoomed ? Math.max(whole, zoomed) : whole);
        }
        if (this.isLines) return linesPlan(this.frame, room.width, letters);
        if (this.style.value === "bars") return barsPlan(this.frame, room.width, this.numbers);
        if (this.isBoard) return boardPlan(this.frame, room, this.numbers);
        return numbersPlan(this.frame, room.width, letters);
    }

    /**
     * @param {number} position
     * @param {States} states
     * @param {number} height The pixels of height that a grid or a board may take.
     */
    draw(position, states, height) {
        this.scroller.style.maxHeight = `${this.isTall ? height + 2 : 3 * (LIST_CELL_HEIGHT + INDEX_HEIGHT)}px`;
        this.element.classList.toggle("board", this.isBoard);
        const part = partAt(this.index, position);
        if (!part) {
            new Painter(this.canvas, this.plan(height));
            this.caption.textContent = this.caption.title = "not known here";
            this.canvas.textContent = "";
            this.drawn = undefined;
            return;
        }
        const state = states.all[part.object];
        const call = callers(trace.steps[position].call).at(0);
        const isInSlice = call && position < lastStep ? this.sliceTest(part) : undefined;
        // At a step of `main`, the table is as the last call left it, and that call's mark stays.
        const marking = trace.steps[position].unrecordedDepth ? undefined : (call ?? part.holder);
        const chosen = marking && this.choice.cellsOf(marking, part.start ?? 0);
        const plan = this.plan(height);
        const painter = new Painter(this.canvas, plan);
        const cells = this.cells(state, part, position, isInSlice);
        if (chosen && this.isBoard) cells.forEach((cell) => (cell.isFaint ||= !chosen(cell.row, cell.column)));
        plan.background?.(painter);
        for (const cell of cells) plan.paint(painter, cell);

        // A call's part is what the reader chose, or its slice, or what it and its calls change.
        const given = chosen ?? isInSlice;
        const changed = call && !given ? cellsChanged(part.object, call.start, call.end ?? lastStep) : new Set();
        const isMarked = given ?? ((row, column) => changed.has(cellKey(row, column)));
        painter.outline(plan, cells, isMarked, !!given);

        this.drawn = { plan, cells, isMarked };
        this.canvas.textContent = cells.map((cell) => cell.value[1]).join(" ");
        this.caption.textContent = this.caption.title = this.describe(state, part, !!isInSlice, !!chosen);
        const firstMarked = cells.find((cell) => isMarked(cell.row, cell.column));
        const focus = cells.find((cell) => cell.colour === "--now") ?? firstMarked;
        if (focus) reveal(this.scroller, plan.box(focus.row, focus.column));
    }

    /**
     * @param {Shown} part
     * @returns {CellTest | undefined}
     */
    sliceTest({ start, length }) {
        if (start === undefined || length === undefined) return undefined;
        if (this.place.shape === "grid") return (row) => start <= row && row < start + length;
        return (row, column) => row === 0 && start <= column && column < start + length;
    }

    /**
     * @param {State} state
     * @param {Shown} part
     * @param {number} position
     * @param {CellTest | undefined} isInSlice
     */
    cells(state, { object, isStale }, position, isInSlice) {
        const now = cellsChanged(object, position, position);
        /** @type {Cell[]} */
        const cells = [];
        state.rows.forEach((values, row) => {
            values.forEach((value, column) => {
                if (value === NO_CELL) return;
                const key = cellKey(row, column);
                const earlier = state.changeCounts.get(key) ? "--open" : "--soft";
                cells.push({
                    row,
                    column,
                    value: this.value(value),
                    shade: this.shades.get(value) ?? 0,
                    colour: now.has(key) ? "--now" : earlier,
                    isFaint: isStale || isInSlice?.(row, column) === false,
                });
            });
        });
        return cells;
    }

    /**
     * @param {State} state
     * @param {Shown} part
     * @param {boolean} isSlice
     * @param {boolean} hasChosenMark
     */
    describe({ length }, { object, start = 0, length: count = 0, caveat }, isSlice, hasChosenMark) {
        const { rows, columns } = this.frame;
        const { width, isByValue } = trace.objects[object];
        const unit = { grid: "row", text: "byte", list: "item", single: "" }[this.place.shape];
        const words = [isByValue ? "as it was given" : caveat, `${grouped(length)} ${unit}${length === 1 ? "" : "s"}`];
        if (this.place.shape !== "grid" && columns < length) words.push(`the first ${grouped(columns)} are drawn`);
        if (this.place.shape === "grid" && (rows < length || columns < width)) {
            words.push(`only ${rows} by ${columns} of ${grouped(length)} by ${grouped(width)} are drawn`);
        }
        if (this.hasCutTexts) words.push("a text that ends in … is cut");
        if (this.choice.isComplete && !hasChosenMark) words.push("your mark needs an argument that this call lacks");
        if (isSlice) words.push(`this call has ${start}..${start + count}`);
        if (this.isBoard && !this.choice.kind.hidden) words.push(ABOUT_A_BOARD);
        return words.filter((word) => word).join("; ");
    }

    /**
     * Gives the cell under the pointer in the caption. With no cell there, the caption comes back.
     * @param {MouseEvent | undefined} event
     */
    tellCell(event) {
        const cell = event && this.drawn?.cells.find(({ row, column }) => {
            const { x, y, width, height } = this.drawn?.plan.box(row, column) ?? { x: 0, y: 0, width: 0, height: 0 };
            return x <= event.offsetX && event.offsetX < x + width && y <= event.offsetY && event.offsetY < y + height;
        });
        const row = this.place.shape === "grid" ? `[${cell?.row}]` : "";
        this.caption.textContent = cell ? `${row}[${cell.column}] = ${cell.value[0]}` : this.caption.title;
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
