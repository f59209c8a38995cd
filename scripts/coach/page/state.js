// Plays the recorded changes forwards and backwards, so that each object stands as at one step.

/**
 * @typedef {object} State
 * @property {number[][]} rows
 * @property {number} length
 * @property {Map<number, number>} changeCounts By cell, how often it has been changed so far.
 */

/**
 * One number for a cell. No row is this long.
 * @param {number} row
 * @param {number} column
 */
const cellKey = (row, column) => row * 4096 + column;

class States {
    constructor() {
        /** @type {Map<number, State>} */
        this.all = new Map();
        for (const [object, { rows, length }] of Object.entries(trace.objects)) {
            if (!rows) continue;
            this.all.set(+object, { rows: structuredClone(rows), length: length ?? 0, changeCounts: new Map() });
        }
        /** How many of the changes have been made. */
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
        const state = this.all.get(object);
        if (!state) return;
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
 * The cells of an object that these steps change. Both ends are included.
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

/**
 * Every value that a picture ever shows, the least first.
 * @param {number} picture
 */
function valuesOf(picture) {
    const firsts = Object.values(trace.objects).filter((object) => object.picture === picture);
    const values = new Set(firsts.flatMap((object) => object.rows?.flat() ?? []));
    for (const [, object, , , cells] of trace.changes) {
        if (trace.objects[object]?.picture !== picture) continue;
        for (let at = 3; at < cells.length; at += 4) values.add(cells[at]);
    }
    values.delete(NO_CELL);
    return [...values].sort((a, b) => {
        const [[textA, , numberA], [textB, , numberB]] = [trace.values[a], trace.values[b]];
        if (numberA === numberB) return textA < textB ? -1 : 1;
        return (numberA ?? -Infinity) - (numberB ?? -Infinity);
    });
}
