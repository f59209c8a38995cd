// Finds the part of a table that each call works on. A reading of the arguments is taken only if
// every call bears it out, since a false picture is worse than none.
// A part is a rectangle: { top, left, bottom, right }, without its bottom row and right column.

const ROW_NAME = /^(s?r|row|top)\d?$|(^|_)row(_|$)/;
const COLUMN_NAME = /^(s?c|col|column|left)\d?$|(^|_)col(umn)?(_|$)/;

const area = (part) => Math.max(0, part.bottom - part.top) * Math.max(0, part.right - part.left);
const holds = (part, [row, column]) => part.top <= row && row < part.bottom && part.left <= column && column < part.right;
const overlap = (a, b) => area(a) > 0 && area(b) > 0 && a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
const isInside = (inner, outer) => area(inner) === 0 || (holds(outer, [inner.top, inner.left]) && holds(outer, [inner.bottom - 1, inner.right - 1]));
const holdsChanges = (partOf, shots) => shots.every((shot) => shot.changes.every((cell) => holds(partOf(shot.call), cell)));
const span = (from, to) => ({ top: 0, left: from, bottom: 1, right: to });
const square = (top, left, size) => ({ top, left, bottom: top + size, right: left + size });

function argument(call, name) {
    const text = call.values.find((pair) => pair[0] === name)?.[1];
    return /^-?\d+$/.test(text) ? Number(text) : NaN;
}

// Gives each table a map from calls to parts.
function findParts(tables) {
    for (const table of tables) {
        table.parts = new Map();
        const users = calls.filter((call) => table.slices.has(call.number));
        for (const name of new Set(users.map((call) => call.name))) {
            const own = users.filter((call) => call.name === name);
            const partOf = bySlice(table, own) ?? byRegion(table, own) ?? byCell(table, own);
            if (partOf) own.forEach((call) => table.parts.set(call, partOf(call)));
        }
    }
    // A map that is only read shares the marks of a memo of its own shape.
    for (const table of tables.filter((table) => table.isGrid && !table.isChangedByCalls && table.parts.size === 0)) {
        const twin = tables.find((other) => other.parts.size > 0 && other.height === table.height && other.width === table.width);
        if (twin) table.parts = twin.parts;
    }
}

function bySlice(table, own) {
    const isWhole = (call) => table.slices.get(call.number).length === table.at(call.start).length;
    if (own.every(isWhole)) return undefined;
    return (call) => {
        const { offset, length } = table.slices.get(call.number);
        return table.isGrid ? { top: offset, left: 0, bottom: offset + length, right: table.width } : span(offset, offset + length);
    };
}

function numberNames(own) {
    const names = own[0].values.map(([name]) => name);
    return names.filter((name) => own.every((call) => !Number.isNaN(argument(call, name)))).slice(0, 8);
}

// An index pair in a list, or a corner and a size in a grid.
function byRegion(table, own) {
    const names = numberNames(own);
    const readings = [];
    for (const a of names) {
        for (const b of names) {
            if (table.isGrid) {
                for (const size of names.filter((name) => name !== a && name !== b)) {
                    if (!table.isChangedByCalls && !isRowAndColumn(a, b)) continue;
                    readings.push((call) => square(argument(call, a), argument(call, b), argument(call, size)));
                }
            } else if (a !== b) {
                readings.push((call) => span(argument(call, a), argument(call, b) + 1));
                readings.push((call) => span(argument(call, a), argument(call, b)));
            }
        }
    }
    return onlyOne(readings.filter((partOf) => divides(table, own, partOf)), own);
}

// Whether these parts get smaller, lie side by side, and hold all that their calls change.
function divides(table, own, partOf) {
    const members = new Set(own);
    let splits = 0;
    for (const call of own) {
        const part = partOf(call);
        const inner = call.children.filter((child) => members.has(child)).map(partOf);
        if (!inner.every((child) => isInside(child, part) && area(child) < area(part))) return false;
        if (inner.some((a, index) => inner.slice(0, index).some((b) => overlap(a, b)))) return false;
        if (inner.length > 1) splits++;
    }
    const changes = table.shots.filter((shot) => members.has(shot.call));
    if (!holdsChanges(partOf, changes)) return false;

    const isWhole = (call) => {
        const { length, width } = table.at(call.start);
        const { top, left, bottom, right } = partOf(call);
        return top === 0 && left === 0 && (table.isGrid ? bottom === length && right === width : right === length);
    };
    const outermost = own.filter((call) => !members.has(call.parent));
    const isShownByChanges = changes.length > 1 && splits > 0;
    const isShownBySource = table.isGrid && !table.isChangedByCalls && splits > 0;
    return outermost.length < own.length && (outermost.every(isWhole) || isShownByChanges || isShownBySource);
}

// Arguments that name the one cell that each call itself changes.
function byCell(table, own) {
    const names = numberNames(own);
    const members = new Set(own.filter((call) => call.unseen === 0));
    const changes = table.shots.filter((shot) => members.has(shot.call));
    if (table.grows || new Set(changes.map((shot) => String(shot.changes))).size < 2) return undefined;
    const readings = table.isGrid
        ? names.flatMap((a) => names.map((b) => (call) => square(argument(call, a), argument(call, b), 1)))
        : names.map((name) => (call) => square(0, argument(call, name), 1));
    return onlyOne(readings.filter((partOf) => holdsChanges(partOf, changes)), own);
}

// Readings that disagree about some call leave its part open.
function onlyOne(readings, own) {
    const results = new Set(readings.map((partOf) => JSON.stringify(own.map(partOf))));
    return results.size === 1 ? readings[0] : undefined;
}

// In a grid that nobody changes, only the source tells a row from a column: `x` can be either.
function isRowAndColumn(a, b) {
    const words = (text) => text.match(/\w+/g) ?? [];
    const loops = [...trace.source.matchAll(/for\s+(\w+)\s+in\s+\(?(\w+)/g)];
    const uses = (index, name) => words(index).some((word) => word === name || loops.some(([, each, from]) => each === word && from === name));
    const indexes = [...trace.source.matchAll(/\w\[([^[\]]{1,60})\]\[([^[\]]{1,60})\]/g)];
    const isIndexed = (row, column) => indexes.some(([, first, second]) => uses(first, row) && uses(second, column));
    if (isIndexed(a, b) || isIndexed(b, a)) return !isIndexed(b, a);
    return ROW_NAME.test(a) && COLUMN_NAME.test(b);
}
