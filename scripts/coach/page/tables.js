// Rebuilds each grid and list as it stood at every moment, from the lines of `probes/pictures.rs`.

const ESCAPES = { "\\n": "\n", "\\t": "\t", "\\0": " ", "\\'": "'", '\\"': '"', "\\\\": "\\" };
const BLANKS = new Set(["", " ", ".", "0", "false", "None"]);

class Table {
    // Each has a time, the rows, and the real length and width, which may be more than it holds.
    shots = [];
    // For each call that was given this table: its offset in it, and its length.
    slices = new Map();

    // Called once all the shots are in.
    finish() {
        const rows = new Set(this.shots.flatMap((shot) => shot.rows));
        const cells = new Set([...rows].flat());
        const isCode = (cell) => cell === "0" || cell === "10" || (cell >= 32 && cell < 127);
        this.isBytesOfText = this.isBytes && [...cells].every(isCode) && [...cells].some((cell) => cell >= 32);
        this.isText = this.isBytesOfText || [...cells].some((cell) => /^['"]/.test(cell));
        this.values = [...cells];

        const first = this.shots[0];
        const firstCells = new Set(first.rows.flat());
        // What it was filled with at the start, such as -1 in a memo.
        this.filler = firstCells.size === 1 && cells.size > 1 && first.rows.flat().length > 1 ? [...firstCells][0] : undefined;
        this.height = Math.max(...new Set(this.shots.map((shot) => shot.rows.length)));
        this.width = Math.max(0, ...new Set([...rows].map((row) => row.length)));
        this.shots.forEach((shot, index) => {
            shot.changes = index === 0 ? [] : differences(this.shots[index - 1], shot);
            shot.call = callAt(shot.time);
        });
        this.isChangedByCalls = this.shots.some((shot) => shot.call && shot.changes.length > 0);
        const lengths = this.shots.map((shot) => shot.length);
        this.grows = lengths.some((length) => length > lengths[0]);
        this.shrinks = lengths.some((length, index) => length < lengths[index - 1]);
        this.isRectangle = this.isGrid && this.width > 1 && [...rows].every((row) => row.length === this.width);
    }

    at(time) {
        return this.shots.findLast((shot) => shot.time <= time) ?? this.shots[0];
    }

    label(cell) {
        if (cell === undefined) return "";
        if (this.isBytesOfText) return cell === "0" ? " " : String.fromCharCode(cell);
        if (!/^['"]/.test(cell)) return cell;
        return ESCAPES[cell.slice(1, -1)] ?? cell.slice(1, -1);
    }

    isBlank(cell) {
        const label = this.label(cell);
        if (this.filler === undefined || label.trim() === "") return BLANKS.has(label);
        return cell === this.filler && label !== "*";
    }

    text(shot) {
        return shot.rows.map((row) => row.map((cell) => this.label(cell)).join(this.isText ? "" : " ")).join("\n");
    }
}

// The row and the column of each cell that differs.
function differences(old, shot) {
    const cells = [];
    for (let row = 0; row < Math.max(old.rows.length, shot.rows.length); row++) {
        const before = old.rows[row] ?? [];
        const after = shot.rows[row] ?? [];
        if (before === after) continue;
        for (let column = 0; column < Math.max(before.length, after.length); column++) {
            if (before[column] !== after[column]) cells.push([row, column]);
        }
    }
    return cells;
}

function readTables() {
    const all = [];
    const table = (index) => (all[index] ??= new Table());
    let shot;
    let last = {};
    for (const line of trace.pictures) {
        const [kind, ...fields] = line.split("\t");
        if (kind === "part") {
            const [number, index, offset, length] = fields.map(Number);
            table(index).slices.set(number, { offset, length });
            // The calls pass their tables on in another order, as with the pegs of Hanoi.
            if (number > 0 && number === last.number && index < last.index) table(index).isRenamed = table(last.index).isRenamed = true;
            last = { number, index };
        } else if (kind === "picture") {
            const [time, index, name, shape, isBytes, length, width, height] = fields;
            const owner = Object.assign(table(index), { name, isGrid: shape === "grid" });
            owner.isBytes ||= isBytes === "true";
            const rows = Array.from({ length: +height }, (_, row) => owner.shots.at(-1)?.rows[row] ?? []);
            shot = { time: +time, rows, length: +length, width: +width };
            owner.shots.push(shot);
        } else {
            const [index, length, from, ...cells] = fields;
            const row = shot.rows[index].slice(0, +length);
            row.splice(+from, cells.length, ...cells);
            shot.rows[index] = row;
        }
    }
    const tables = all.filter((table) => table.shots.length > 0);
    for (const table of tables) table.finish();
    return tables.filter((table) => table.width > 0);
}
