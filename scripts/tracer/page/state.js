// Plays the recorded changes forwards and backwards, so that each object stands as at one step.

/**
 * @typedef {object} State
 * @property {number[][]} rows
 * @property {number} length
 * @property {Map<number, number>} changeCounts How often each cell has changed so far, by its `cellKey`.
 */

/**
 * A cell's row and column as one number. No recorded row has 4,096 columns.
 * @param {number} row
 * @param {number} column
 */
const cellKey = (row, column) => row * 4096 + column;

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
 * The rows and columns that hold every recorded cell of these objects, at any step.
 * @param {Set<number>} objects
 */
function frameOf(objects) {
    const frame = frameOfChanges(objects);
    for (const object of objects) {
        const { rows } = trace.objects[object];
        frame.rows = Math.max(frame.rows, rows.length);
        frame.columns = Math.max(frame.columns, ...rows.map((cells) => cells.length));
    }
    return frame;
}

/**
 * The rows and columns, from the top left corner, that hold every cell that changes.
 * @param {Set<number>} objects
 */
function frameOfChanges(objects) {
    const frame = { rows: 1, columns: 1 };
    for (const [, object, , , cells] of trace.changes) {
        if (!objects.has(object)) continue;
        for (let at = 0; at < cells.length; at += 4) {
            frame.rows = Math.max(frame.rows, cells[at] + 1);
            frame.columns = Math.max(frame.columns, cells[at + 1] + 1);
        }
    }
    return frame;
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
