// Draws a table as it stands at one step: as cells, as bars, as a chessboard or as text.

const CELL = 26;
const LEAST_FOR_TEXT = 12;

// Draws on a canvas in the page's colours.
class Pen {
    constructor(canvas, width, height) {
        Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
        Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
        this.style = getComputedStyle(canvas);
        this.colours = {};
        this.context = canvas.getContext("2d");
        this.context.scale(devicePixelRatio, devicePixelRatio);
        Object.assign(this.context, { textAlign: "center", textBaseline: "middle", lineWidth: 2 });
    }

    variable(name) {
        return (this.colours[name] ??= this.style.getPropertyValue(`--${name}`));
    }

    box(colour, ...place) {
        this.context.fillStyle = this.variable(colour);
        this.context.fillRect(...place);
    }

    frame(colour, x, y, width, height) {
        this.context.strokeStyle = this.variable(colour);
        this.context.strokeRect(x + 1, y + 1, width - 2, height - 2);
    }

    text(colour, text, size, x, y, room) {
        this.context.fillStyle = this.variable(colour);
        this.context.font = `600 ${size}px ${this.variable("mono")}`;
        this.context.fillText(text, x, y, room);
    }
}

class Picture {
    // `hasKey` tells whether colours stand for changes on this page. If not, all cells are blue.
    constructor(table, hasKey) {
        this.table = table;
        this.hasKey = hasKey;
        const numbers = table.values.map(Number);
        this.least = numbers.reduce((a, b) => Math.min(a, b));
        this.largest = numbers.reduce((a, b) => Math.max(a, b));
        this.longest = table.values.reduce((most, cell) => Math.max(most, this.short(cell).length), 1);
        this.style = this.chooseStyle();

        this.caption = element("code");
        this.canvas = element(this.style === "text" ? "pre" : "canvas");
        this.section = element("section");
        this.section.append(element("h2", table.name), this.canvas);
        this.section.firstChild.append(this.caption);
    }

    chooseStyle() {
        const table = this.table;
        if (table.isGrid) return "cells";
        if (table.isText) return table.grows && !table.shrinks && table.isChangedByCalls ? "text" : "cells";
        const isBoard = /queen/i.test(table.name) && table.grows && this.least >= 0 && this.largest < 16 && table.width <= 16;
        if (isBoard) return "board";
        // Bars suit a list that is being sorted: it ends with the values that it began with.
        const [first, last] = [table.shots[0], table.shots.at(-1)].map((shot) => String(shot.rows[0].toSorted()));
        const isShuffled = table.isChangedByCalls && first === last && table.text(table.shots[0]) !== table.text(table.shots.at(-1));
        return isShuffled && this.least >= 0 && !table.grows ? "bars" : "cells";
    }

    // A cell's text, as short as it can be.
    short(cell) {
        const label = this.table.label(cell);
        if (label === "true" || label === "false") return label[0].toUpperCase();
        return cell === this.table.filler && label.length > 2 ? "·" : label;
    }

    // `step.shots` are the changes of this step. `height` is the most that the picture may take.
    draw(step, height) {
        const table = this.table;
        const shot = table.at(step.time);
        const own = step.shots?.filter((change) => change.table === table) ?? [];
        const before = own.length > 0 ? table.at(own[0].shot.time - 1) : shot;
        const part = table.parts.get(step.call);
        // For a canvas, this is the text that a screen reader gets.
        this.canvas.textContent = table.text(shot);
        if (this.style !== "text") this[this.style]({ shot, before, part, room: this.section.clientWidth - 22, height });
        this.caption.textContent = this.describe(shot, part, step);
    }

    describe(shot, part, step) {
        const table = this.table;
        if (trace.arePicturesCut && step.time > table.shots.at(-1).time) return "later changes are left out, to keep the page small";
        const notes = [];
        const size = table.isGrid ? `${shot.length} × ${shot.width}` : counted(shot.length, "item");
        const isCut = table.isGrid ? shot.length > shot.rows.length || shot.width > table.width : shot.length > shot.rows[0].length;
        if (table.isGrid && !table.isRectangle) notes.push(counted(shot.length, "row"));
        else notes.push(size);
        const shown = this.extent();
        if (isCut || shown.rows < table.height || shown.columns < table.width) {
            notes.push(`the first ${table.isGrid ? `${shown.rows} × ` : ""}${shown.columns} are shown`);
        }
        if (this.style === "board") notes.push(`[${shot.rows[0].join(", ")}] gives a column for each row`);
        if (part && !table.isGrid && area(part) === 1) notes.push(`this call is at index ${part.left}`);
        if (part && !table.isGrid && area(part) > 1) notes.push(`this call has the indexes ${part.left} to ${part.right - 1}`);
        if (table.filler !== undefined && this.short(table.filler) === "·") notes.push(`· is ${table.filler}`);
        if (table.isRenamed) notes.push("named as in the first call");
        return notes.join("; ");
    }

    // A fixed array is often far larger than the input needs. Its unused end is not drawn.
    extent() {
        if (this.shown) return this.shown;
        const table = this.table;
        this.shown = { rows: table.height, columns: table.width };
        const unused = table.shots[0].rows.at(-1)?.at(-1);
        let rows = 0;
        let columns = 0;
        const use = (row, column) => {
            rows = Math.max(rows, row + 1);
            columns = Math.max(columns, column + 1);
        };
        table.shots[0].rows.forEach((cells, row) => cells.forEach((cell, column) => cell !== unused && use(row, column)));
        for (const shot of table.shots) shot.changes.forEach(([row, column]) => use(row, column));
        for (const part of table.parts.values()) if (area(part) > 1) use(part.bottom - 1, part.right - 1);
        if (columns > 0 && table.width > 2 * columns + 8) this.shown = { rows: Math.min(rows, table.height), columns };
        return this.shown;
    }

    // Which of the key's three kinds a cell is.
    kind(row, column, { shot, before }) {
        const cell = shot.rows[row]?.[column];
        if (cell !== before.rows[row]?.[column]) return "now";
        const isGiven = cell === this.table.shots[0].rows[row]?.[column];
        return isGiven && this.hasKey ? "given" : "earlier";
    }

    cells(view) {
        const table = this.table;
        const { rows, columns } = this.extent();
        const wanted = Math.max(this.longest === 1 && table.isText && table.isGrid ? 18 : CELL, 8 * this.longest + 8);
        // A long list is folded into lines, each with its indexes above it.
        const across = table.isGrid ? columns : Math.max(1, Math.min(columns, Math.floor(view.room / wanted)));
        const lines = table.isGrid ? rows : Math.ceil(columns / across);
        const gutter = table.isGrid ? 0 : 12;
        const scale = Math.min(1, view.room / across / wanted, view.height / lines / (CELL + gutter));
        const width = wanted * scale;
        const height = CELL * scale;
        const pitch = (CELL + gutter) * scale;
        const pen = new Pen(this.canvas, across * width, lines * pitch);
        const corner = (row, column) => [(column % across) * width, (row + Math.floor(column / across)) * pitch + gutter * scale];

        for (let row = 0; row < rows; row++) {
            for (let column = 0; column < columns; column++) {
                const [x, y] = corner(row, column);
                this.cell(pen, view.shot.rows[row]?.[column], this.kind(row, column, view), x, y, width, height);
                if (table.isGrid) continue;
                if (height >= 18) pen.text("soft", column, 9, x + width / 2, y - 5 * scale, width);
                if (view.part && holds(view.part, [0, column])) pen.frame("repeat", x, y, width, height);
            }
        }
        if (this.isSudoku()) {
            for (let box = 0; box < 9; box++) pen.frame("soft", (box % 3) * 3 * width, Math.floor(box / 3) * 3 * height, 3 * width, 3 * height);
        }
        if (view.part && table.isGrid) {
            const { top, left, bottom, right } = view.part;
            pen.frame("repeat", left * width - 1, top * height - 1, (right - left) * width + 1, (bottom - top) * height + 1);
        }
    }

    cell(pen, cell, kind, x, y, width, height) {
        if (cell === undefined && kind !== "now") return;
        const label = cell === undefined ? "" : this.short(cell);
        const isBlank = cell === undefined || this.table.isBlank(cell);
        const hasRoom = height >= LEAST_FOR_TEXT;
        const isSolid = !isBlank && (!hasRoom || label === "*");
        const [solid, pale] = { now: ["now", "now-fill"], earlier: ["open", "open-fill"], given: ["soft", "line"] }[kind];
        const gap = width > 5 ? 1 : 0;
        pen.box(isSolid ? solid : isBlank && kind !== "now" ? "shade" : pale, x, y, width - gap, height - gap);
        if (isSolid || !hasRoom) return;
        const ink = kind === "now" ? "now" : isBlank ? "soft" : kind === "given" || !this.table.isChangedByCalls ? "ink" : "open";
        pen.text(ink, label, Math.max(9, height / 2), x + width / 2, y + height / 2, width);
    }

    // Nine rows of nine digits, of which no row ever has one twice.
    isSudoku() {
        const table = this.table;
        const isLegal = (row) => {
            const digits = row.map((cell) => table.label(cell)).filter((label) => label !== "0");
            return digits.every((digit) => /^[1-9]$/.test(digit)) && new Set(digits).size === digits.length;
        };
        this.hasBoxes ??= table.isRectangle && table.height === 9 && table.width === 9 && table.values.length >= 9
            && table.shots.every((shot) => shot.rows.every(isLegal));
        return this.hasBoxes;
    }

    bars(view) {
        const { columns } = this.extent();
        const width = Math.min(48, view.room / columns);
        // Numbers that do not fit under their bars are turned on their side.
        const isTurned = width < 7 * this.longest;
        const footer = isTurned ? 7 * this.longest + 6 : 20;
        const height = Math.max(40, Math.min(120, view.height - footer));
        const pen = new Pen(this.canvas, width * columns, height + footer);
        view.shot.rows[0].slice(0, columns).forEach((cell, at) => {
            const bar = 2 + ((height - 8) * cell) / this.largest;
            pen.box({ now: "now", earlier: "open", given: "line" }[this.kind(0, at, view)], (at + 0.1) * width, height - bar, 0.8 * width, bar);
            if (width < 7) return;
            pen.context.save();
            pen.context.translate((at + 0.5) * width, height + footer / 2);
            if (isTurned) pen.context.rotate(-Math.PI / 2);
            pen.text("ink", cell, Math.min(11, width + 1), 0, 0, isTurned ? footer : width);
            pen.context.restore();
        });
        if (view.part) pen.frame("repeat", view.part.left * width, 0, (view.part.right - view.part.left) * width, height + footer);
    }

    board(view) {
        const first = Math.min(this.least, 1);
        const size = Math.max(this.largest + 1 - first, this.table.width);
        const side = Math.min(40, view.room / size, (view.height - 16) / size);
        const pen = new Pen(this.canvas, size * side, size * side + 16);
        for (let column = 0; column < size; column++) {
            const value = String(column + first);
            const x = column * side;
            pen.text("soft", value, 11, x + side / 2, 7, side);
            for (let row = 0; row < size; row++) {
                const is = view.shot.rows[0][row] === value;
                const was = view.before.rows[0][row] === value;
                const y = 16 + row * side;
                pen.box(is !== was ? "now-fill" : (row + column) % 2 ? "line" : "shade", x, y, side, side);
                if (is || was) pen.text(is === was ? "open" : "now", is ? "♛" : "×", side * 0.8, x + side / 2, y + side / 2, side);
            }
        }
    }
}

// A list that is only read is worth a picture only if the calls have parts of it.
function choosePictures() {
    const tables = readTables();
    findParts(tables);
    const isWorthIt = (table) => table.isChangedByCalls || table.isRectangle || table.parts.size > 0;
    const hasKey = tables.some((table) => table.isChangedByCalls);
    return tables.filter(isWorthIt).map((table) => new Picture(table, hasKey));
}

function pictureKey(pictures) {
    const tables = pictures.filter((picture) => picture.style !== "text").map((picture) => picture.table);
    const changing = tables.filter((table) => table.isChangedByCalls);
    const hasGiven = (table) => table.shots[0].rows.flat().some((cell) => !table.isBlank(cell));
    const key = [];
    if (changing.length > 0) key.push(element("span", "changed in this step", "current"), element("span", "changed earlier", "open"));
    if (changing.length > 0 && tables.some(hasGiven)) key.push(element("span", "as at the start", "given"));
    if (tables.some((table) => table.parts.size > 0)) key.push(element("span", "this call's part", "part"));
    return key;
}
