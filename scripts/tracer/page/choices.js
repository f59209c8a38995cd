// Lets the reader say which arguments name a part of a table. The page never chooses that.

/**
 * @typedef {object} Meaning
 * @property {string[]} roles The names of the numbers that the reader must choose, such as row.
 * @property {(numbers: number[], row: number, column: number) => boolean} holds
 */

/** @type {Record<string, Meaning>} */
const GRID_MEANINGS = {
    "a cell": { roles: ["row", "column"], holds: ([top, left], row, column) => row === top && column === left },
    "a square": {
        roles: ["row", "column", "size"],
        holds: ([top, left, size], row, column) =>
            top <= row && row < top + size && left <= column && column < left + size,
    },
    "a row": { roles: ["row"], holds: ([top], row) => row === top },
};

/** @type {Record<string, Meaning>} */
const LIST_MEANINGS = {
    "a cell": { roles: ["index"], holds: ([index], row, column) => row === 0 && column === index },
    "a range, first..=last": {
        roles: ["first", "last"],
        holds: ([first, last], row, column) => row === 0 && first <= column && column <= last,
    },
    "a range, start..end": {
        roles: ["start", "end"],
        holds: ([start, end], row, column) => row === 0 && start <= column && column < end,
    },
};

/** A range can also begin at one of these numbers, in place of an argument. */
const FIXED_STARTS = ["0", "1"];
const STARTING_ROLES = ["first", "start"];

/**
 * @param {string} label
 * @param {string[]} options
 * @param {() => void} onChange
 */
function menu(label, options, onChange) {
    const select = element("select");
    select.setAttribute("aria-label", label);
    select.append(...options.map((option) => element("option", option)));
    let isBrowsing = false;
    select.addEventListener("pointerdown", () => (isBrowsing = false));
    select.addEventListener("keydown", (event) => {
        isBrowsing = !["Enter", " "].includes(event.key) && !event.altKey;
        if (event.key === "Escape") select.blur();
    });
    select.addEventListener("change", () => {
        // A choice gives the keys back to the page, unless arrows or letters are going through the options.
        if (!isBrowsing) select.blur();
        onChange();
        select.scrollIntoView({ block: "nearest" });
    });
    return select;
}

class PartChoice {
    /**
     * @param {boolean} isGrid
     * @param {() => void} onChange
     */
    constructor(isGrid, onChange) {
        this.isGrid = isGrid;
        this.meanings = isGrid ? GRID_MEANINGS : LIST_MEANINGS;
        this.names = [...new Set(trace.calls.flatMap((call) => call.numbers.map(([name]) => name)))];
        this.onChange = onChange;
        this.kind = menu("What the arguments name", ["mark…", ...Object.keys(this.meanings)], () => this.askRoles());
        this.kind.hidden = this.names.length === 0;
        this.row = element("p", "", "roles");
        /** @type {HTMLSelectElement[]} */
        this.roles = [];
    }

    askRoles() {
        const roles = this.meanings[this.kind.value]?.roles ?? [];
        this.roles = roles.map((role) => {
            const fixed = STARTING_ROLES.includes(role) ? FIXED_STARTS : [];
            return menu(role, ["?", ...fixed, ...this.names], this.onChange);
        });
        this.row.replaceChildren(...roles.flatMap((role, index) => [` ${role} `, this.roles[index]]));
        this.onChange();
    }

    get isComplete() {
        return this.roles.length > 0 && this.roles.every((role) => role.value !== "?");
    }

    /**
     * The test for the cells that a call's arguments name, once the reader has chosen them all.
     * @param {Call} call
     * @param {number} start The index at which the call's slice starts. Its arguments count from there.
     * @returns {CellTest | undefined}
     */
    cellsOf(call, start) {
        const meaning = this.meanings[this.kind.value];
        const numbers = this.roles.flatMap(({ value }) => {
            return FIXED_STARTS.includes(value) ? +value : (call.numbers.find(([name]) => name === value)?.[1] ?? []);
        });
        if (!meaning || numbers.length < meaning.roles.length) return undefined;
        if (this.isGrid) return (row, column) => meaning.holds(numbers, row - start, column);
        return (row, column) => meaning.holds(numbers, row, column - start);
    }
}
