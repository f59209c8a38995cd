// Plays the recorded changes forwards and backwards, so that each object stands as at one step.

/**
 * @typedef {object} State
 * @property {number[][]} rows
 * @property {number} length
 * @property {Map<number, number>} changeCounts By cell, how often it has been changed so far.
 */

/**
 * A cell's row and column as one number. No recorded row has 4,096 columns.
 * @param {number} row
 * @param {number} column
 */
const cellKey = (row, column) => row * 4096 + column;

/** A table of more cells than this may be drawn without its margin. */
const LARGE_TABLE = 900;

class States {
    constructor() {
        /** @type {State[]} */
        this.all = trace.objects.map(({ rows, length }) => {
            return { rows: structuredClone(rows), length, changeCounts: new Map() };
        });
        this.made = 0;
    }

    /** @param {number} step */
    moveTo(step) {
        const { changes } = trace;
        while (this.made < changes.length && changes[this.made][0] <= step) this.play(changes[this.made++], true);
        while (this.made > 0 && changes[this.made - 1][0] > step) this.play(changes[--this.made], false);
    }

    /**
     * @param {Change} change
     * @param {boolean} isForward
     */
    play([, object, lengthBefore, length, cells], isForward) {
        const state = this.all[object];
        state.length = isForward ? length : lengthBefore;
        for (let at = 0; at < cells.length; at += 4) {
            const [row, column, before, after] = cells.slice(at, at + 4);
            (state.rows[row] ??= [])[column] = isForward ? after : before;
            const key = cellKey(row, column);
            state.changeCounts.set(key, (state.changeCounts.get(key) ?? 0) + (isForward ? 1 : -1));
        }
    }
}

/**
 * The keys of an object's cells that the steps `from` to `to` change, both included.
 * @param {number} object
 * @param {number} from
 * @param {number} to
 */
function cellsChanged(object, from, to) {
    /** @type {Set<number>} */
    const keys = new Set();
    for (const [step, changed, , , cells] of trace.changes) {
        if (changed !== object || step < from || step > to) continue;
        for (let at = 0; at < cells.length; at += 4) keys.add(cellKey(cells[at], cells[at + 1]));
    }
    return keys;
}

/** @param {number} picture */
function objectsOf(picture) {
    const parts = trace.calls.flatMap((call) => call.parts).filter((part) => part[0] === picture);
    return new Set(parts.map((part) => part[1]).filter((object) => object < trace.objects.length));
}

/**
 * The rows and columns that these objects need. A large table is often far larger than the input
 * needs, so the margin that equals its last cell is left off if that is most of it.
 * @param {Set<number>} objects
 * @returns {Frame}
 */
function frameOf(objects) {
    const [used, whole] = [true, false].map((isTrimmed) => frameWith(objects, isTrimmed));
    const [usedCells, cells] = [used, whole].map(({ rows, columns }) => rows * columns);
    const isCut = [...objects].some((object) => trace.objects[object].isCut);
    return isCut || (cells > LARGE_TABLE && 4 * usedCells <= cells) ? used : whole;
}

/**
 * @param {Set<number>} objects
 * @param {boolean} isTrimmed
 * @returns {Frame}
 */
function frameWith(objects, isTrimmed) {
    const frame = { rows: 1, columns: 1 };
    for (const object of objects) {
        const { rows } = trace.objects[object];
        const margin = isTrimmed ? rows.at(-1)?.at(-1) : NO_CELL;
        rows.forEach((cells, row) => grow(frame, row, cells.findLastIndex((cell) => cell !== margin)));
    }
    for (const [, object, , , cells] of trace.changes) {
        if (!objects.has(object)) continue;
        for (let at = 0; at < cells.length; at += 4) grow(frame, cells[at], cells[at + 1]);
    }
    return frame;
}

/**
 * @param {Frame} frame
 * @param {number} row
 * @param {number} column
 */
function grow(frame, row, column) {
    if (column < 0) return;
    frame.rows = Math.max(frame.rows, row + 1);
    frame.columns = Math.max(frame.columns, column + 1);
}

/** @param {Set<number>} objects */
function valuesOf(objects) {
    const values = new Set([...objects].flatMap((object) => trace.objects[object].rows.flat()));
    for (const [, object, , , cells] of trace.changes) {
        if (!objects.has(object)) continue;
        for (let at = 3; at < cells.length; at += 4) values.add(cells[at]);
    }
    values.delete(NO_CELL);
    return [...values].sort((a, b) => {
        const [[textA, , numberA], [textB, , numberB]] = [trace.values[a], trace.values[b]];
        if (numberA === numberB) return textA < textB ? -1 : 1;
        return (numberA ?? -Infinity) - (numberB ?? -Infinity);
    });
}
