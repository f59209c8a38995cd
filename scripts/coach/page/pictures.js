// Grids and lists: rebuilds each as it stood at every moment, and draws it.

const MAX_HEIGHT = 260;
const BLANKS = new Set([undefined, " ", ".", "0", "false", "None"]);

// The log has a `shot` line for each change, then a `row` line for each row that differs.
function readShots(lines) {
    const byName = new Map();
    let shot;
    for (const line of lines) {
        const [kind, ...fields] = line.split("\t");
        if (kind === "shot") {
            const [time, name, height, shape, type, address, unit, length, width] = fields;
            const shots = byName.get(name) ?? byName.set(name, []).get(name);
            const rows = Array.from({ length: +height }, (_, row) => shots.at(-1)?.rows[row] ?? []);
            shot = { time: +time, rows, shape, type, address: +address, unit: +unit, length: +length, width: +width };
            shots.push(shot);
        } else {
            const [index, length, from, ...cells] = fields;
            const row = shot.rows[index].slice(0, +length);
            row.splice(+from, cells.length, ...cells);
            shot.rows[index] = row;
        }
    }
    return byName;
}

// A slice of an earlier shot is put in its place there, and `part` says where that is.
function placeSlices(shots, topLevelTimes) {
    let whole;
    return shots.map((shot) => {
        const from = whole && (shot.address - whole.address) / shot.unit;
        const isPart = shot.address > 0 && shot.shape === whole?.shape && !topLevelTimes.has(shot.time)
            && from >= 0 && from + shot.length <= whole.length;
        if (!isPart) return (whole = shot);
        const patch = (items, part) => items.map((item, at) => part[at - from] ?? item);
        const rows = shot.shape === "grid" ? patch(whole.rows, shot.rows) : [patch(whole.rows[0], shot.rows[0])];
        const part = shot.length < whole.length ? [from, from + shot.length] : undefined;
        return (whole = { ...whole, time: shot.time, rows, part });
    });
}

class Picture {
    constructor(name, shots) {
        Object.assign(this, { name, shots, isList: shots[0].shape === "list" });
        const rows = new Set(shots.flatMap((shot) => shot.rows));
        const cells = new Set();
        for (const row of rows) row.forEach((cell) => cells.add(cell));
        const numbers = [...cells].map(Number);
        const most = (values) => values.reduce((a, b) => Math.max(a, b), 0);

        this.isText = shots[0].type === "char" || (shots[0].type === "u8" && numbers.every((n) => n >= 32 && n < 127));
        this.height = most(shots.map((shot) => shot.rows.length));
        this.width = most([...rows].map((row) => row.length));
        this.longest = most([...cells].map((cell) => this.label(cell).length));
        this.largest = most(numbers);
        this.changes = shots.some((shot) => shot.rows.some((row, at) =>
            row !== shots[0].rows[at] && row.join("\t") !== shots[0].rows[at]?.join("\t")));

        const areAmounts = this.isList && !this.isText && numbers.every((n) => Number.isInteger(n) && n >= 0);
        const grows = shots.some((shot) => shot.length !== shots[0].length);
        // A growing list of small numbers is a choice for each row, like a queen's column.
        this.style = areAmounts && grows && this.largest < 16 && this.width <= 16 ? "choices"
            : areAmounts && this.largest > 1 ? "bars" : "cells";
    }

    label(cell) {
        if (cell === undefined || !this.isText) return cell ?? "";
        return cell.startsWith("'") ? cell.slice(1, -1) : String.fromCharCode(cell);
    }

    at(time) {
        return this.shots.findLast((shot) => shot.time <= time) ?? this.shots[0];
    }

    // Marks what differs from the moment `before`, and returns a caption.
    draw(canvas, time, before) {
        const [shot, old] = [this.at(time), this.at(before)];
        const style = getComputedStyle(canvas);
        const pen = canvas.getContext("2d");
        const tools = {
            room: canvas.parentElement.clientWidth - 22,
            start(width, height) {
                Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
                Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
                pen.scale(devicePixelRatio, devicePixelRatio);
                Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
            },
            box(colour, ...place) {
                pen.fillStyle = colours[colour] ??= style.getPropertyValue(`--${colour}`);
                pen.fillRect(...place);
            },
            text(colour, text, size, x, y) {
                pen.fillStyle = colours[colour] ??= style.getPropertyValue(`--${colour}`);
                pen.font = `600 ${size}px ${mono}`;
                pen.fillText(text, x, y);
            },
        };
        const [colours, mono] = [{}, style.getPropertyValue("--mono")];
        this[this.style](tools, shot, old);
        // The same as text, for a screen reader.
        canvas.textContent = shot.rows.map((row) => row.map((cell) => this.label(cell)).join(this.isText ? "" : " ")).join("\n");

        const size = this.isList ? `${shot.length}` : `${shot.length} × ${shot.width}`;
        const shown = this.isList ? `${shot.rows[0].length}` : `${shot.rows.length} × ${Math.min(shot.width, this.width)}`;
        if (size !== shown) return `the first ${shown} of ${size}; the rest is left out`;
        if (this.style === "choices") return `[${shot.rows[0].join(", ")}]: a row for each item, marked at its value`;
        return shot.part ? `this call has ${shot.part[0]}..${shot.part[1]} of ${size}; the rest is as last seen` : size;
    }

    cells({ room, start, box, text }, shot, old) {
        // A long list is folded into rows.
        const wanted = this.isText ? 16 : Math.max(26, 8 * this.longest + 8);
        const columns = Math.max(1, this.isList ? Math.min(this.width, Math.floor(room / wanted)) : this.width);
        const lines = Math.max(1, this.isList ? Math.ceil(this.width / columns) : this.height);
        const scale = Math.min(1, room / columns / wanted, MAX_HEIGHT / lines / 26);
        const [width, height] = [wanted * scale, 26 * scale];
        const gap = width > 5 ? 1 : 0;
        start(columns * width, lines * height);
        for (let row = 0; row < this.height; row++) {
            for (let column = 0; column < this.width; column++) {
                const cell = shot.rows[row]?.[column];
                const isChanged = cell !== old.rows[row]?.[column];
                if (cell === undefined && !isChanged) continue;
                const label = this.label(cell);
                const isBlank = BLANKS.has(label);
                const isSolid = !isBlank && (height < 13 || ["*", "#"].includes(label));
                const [x, y] = [(column % columns) * width, (row + Math.floor(column / columns)) * height];
                const fill = isSolid ? (isChanged ? "now" : "open") : isChanged ? "now-fill" : isBlank ? "shade" : "open-fill";
                box(fill, x, y, width - gap, height - gap);
                if (!isSolid && height >= 13) {
                    text(isChanged ? "now" : isBlank ? "soft" : "ink", label, 13 * scale, x + width / 2, y + height / 2);
                }
            }
        }
    }

    bars({ room, start, box, text }, shot, old) {
        const [width, height] = [Math.min(48, room / this.width), 120];
        const [from, to] = shot.part ?? [0, 0];
        start(width * this.width, height + 20);
        box("shade", from * width, 0, (to - from) * width, height + 20);
        shot.rows[0].forEach((cell, at) => {
            const isOutside = shot.part && (at < from || at >= to);
            const colour = cell !== old.rows[0][at] ? "now" : isOutside ? "line" : "open";
            const bar = 2 + ((height - 6) * cell) / this.largest;
            box(colour, (at + 0.1) * width, height - bar, 0.8 * width, bar);
            if (width >= 7 * this.longest) text(isOutside ? "soft" : "ink", cell, 11, (at + 0.5) * width, height + 11);
        });
    }

    choices({ room, start, box, text }, shot, old) {
        const least = this.shots.some((shot) => shot.rows[0].includes("0")) ? 0 : 1;
        const columns = this.largest + 1 - least;
        const lines = /queen/i.test(this.name) ? Math.max(columns, this.width) : this.width;
        const side = Math.min(40, room / columns, (MAX_HEIGHT - 16) / lines);
        const mark = /queen/i.test(this.name) ? "♛" : "●";
        start(columns * side, lines * side + 16);
        for (let column = 0; column < columns; column++) {
            const [value, x] = [String(column + least), column * side];
            text("soft", value, 11, x + side / 2, 7);
            for (let row = 0; row < lines; row++) {
                const [is, was, y] = [shot.rows[0][row] === value, old.rows[0][row] === value, 16 + row * side];
                box(is !== was ? "now-fill" : (row + column) % 2 ? "line" : "shade", x, y, side, side);
                if (is || was) text(is === was ? "open" : "now", is ? mark : "×", side * 0.8, x + side / 2, y + side / 2);
            }
        }
    }
}

// Only those that change.
function readPictures(lines, topLevelTimes) {
    const all = [...readShots(lines)].map(([name, shots]) => new Picture(name, placeSlices(shots, topLevelTimes)));
    return all.filter((picture) => picture.changes);
}
