// Paints a table: as a grid of square cells, as a row of numbers, as lines of text, as bars, or as a board.

/**
 * One cell of a table at one step.
 * @typedef {object} Cell
 * @property {number} row
 * @property {number} column
 * @property {Value} value
 * @property {number} shade From 0 for the table's least value to 1 for its greatest.
 * @property {"--soft" | "--open" | "--now"} colour For a cell as given, changed earlier, or changed now.
 * @property {boolean} isFaint Whether the cell is only as last seen, or is a piece outside the mark.
 */

/** @typedef {{rows: number, columns: number}} Frame */
/** @typedef {(row: number, column: number) => boolean} CellTest */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * A table's size on the canvas, and how its cells are placed and painted.
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {(row: number, column: number) => Box} box The place of a cell.
 * @property {(painter: Painter, cell: Cell) => void} paint
 * @property {(painter: Painter) => void} [background]
 */

/** The most columns of a board. */
const LARGEST_BOARD = 64;
/** A cell's colour is at most this strong behind text, which keeps a contrast of 4.5 to 1 in both themes. */
const BEHIND_TEXT = 0.45;
/** The sizes of a picture's parts, in pixels. */
const LETTER_WIDTH = 7.3;
const LARGEST_CELL = 36;
const LIST_CELL_HEIGHT = 21;
const TEXT_LINE_HEIGHT = 15;
const INDEX_HEIGHT = 12;
const BARS_HEIGHT = 84;
const LEAST_FONT = 7;

class Painter {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Plan} plan
     */
    constructor(canvas, { width, height }) {
        const ratio = Math.min(devicePixelRatio, 4096 / Math.max(width, height));
        canvas.width = Math.ceil(width * ratio);
        canvas.height = Math.ceil(height * ratio);
        Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.context.scale(ratio, ratio);
        Object.assign(this.context, { textAlign: "center", textBaseline: "middle" });
        const style = getComputedStyle(canvas);
        const names = ["--soft", "--open", "--now", "--ink", "--repeat", "--mono"];
        this.style = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
    }

    /**
     * @param {Box} box
     * @param {string} colour
     * @param {number} alpha
     */
    fill({ x, y, width, height }, colour, alpha) {
        const gap = Math.min(width, height) >= 8 ? 1 : 0;
        this.context.fillStyle = this.style[colour];
        this.context.globalAlpha = alpha;
        this.context.fillRect(x, y, width - gap, height - gap);
    }

    /**
     * @param {Box} box
     * @param {string} text
     * @param {number} size
     * @param {number} alpha
     */
    write({ x, y, width, height }, text, size, alpha) {
        this.context.font = `${size}px ${this.style["--mono"]}`;
        this.context.fillStyle = this.style["--ink"];
        this.context.globalAlpha = alpha;
        this.context.fillText(text, x + width / 2 - 0.5, y + height / 2, width - 2);
    }

    /**
     * Paints a cell, with its text if `font` is large enough to read.
     * @param {Box} box
     * @param {Cell} cell
     * @param {string} text
     * @param {number} font
     */
    cell(box, { shade, colour, isFaint }, text, font) {
        const hasText = font >= LEAST_FONT;
        const least = { "--soft": 0.07, "--open": 0.2, "--now": 0.36 }[colour];
        const strength = isFaint ? 0.4 : 1;
        this.fill(box, colour, strength * (least + shade * ((hasText ? BEHIND_TEXT : 1) - least)));
        if (hasText) this.write(box, text, font, strength);
    }

    /**
     * Draws the edges that the marked cells do not share with each other.
     * @param {Plan} plan
     * @param {Cell[]} cells
     * @param {CellTest} isMarked
     * @param {boolean} isOnePiece Whether the cells are one block. Only a block gets a thick line.
     */
    outline(plan, cells, isMarked, isOnePiece) {
        const { context } = this;
        context.beginPath();
        let side = LARGEST_CELL;
        for (const { row, column } of cells.filter((cell) => isMarked(cell.row, cell.column))) {
            const { x, y, width, height } = plan.box(row, column);
            side = Math.min(side, width);
            const edges = [
                [row - 1, column, x, y, width, 0],
                [row + 1, column, x, y + height - 1, width, 0],
                [row, column - 1, x, y, 0, height],
                [row, column + 1, x + width - 1, y, 0, height],
            ];
            for (const [otherRow, otherColumn, left, top, across, down] of edges) {
                if (otherRow >= 0 && otherColumn >= 0 && isMarked(otherRow, otherColumn)) continue;
                context.moveTo(left + 0.5, top + 0.5);
                context.lineTo(left + 0.5 + across, top + 0.5 + down);
            }
        }
        const lineWidth = isOnePiece ? 3 : side >= 8 ? 2 : 0.5;
        Object.assign(context, { strokeStyle: this.style["--repeat"], globalAlpha: 1, lineWidth });
        context.stroke();
    }
}

/**
 * The largest side of a square cell at which the grid fits `room`, in whole pixels if possible.
 * @param {number} rows
 * @param {number} columns
 * @param {{width: number, height: number}} room
 */
function sideThatFits(rows, columns, room) {
    const side = Math.min(LARGEST_CELL, room.width / columns, room.height / rows);
    return side >= 2 ? Math.floor(side) : side;
}

/**
 * @param {Frame} frame
 * @param {number} side
 * @returns {Plan}
 */
function gridPlan({ rows, columns }, side) {
    const font = (/** @type {string} */ text) => Math.min(13, side - 2, (side - 2) / (0.6 * text.length));
    /** @type {Plan["box"]} */
    const box = (row, column) => ({ x: column * side, y: row * side, width: side, height: side });
    /** @type {Plan["paint"]} */
    const paint = (painter, cell) => {
        // A large cell that is left blank would seem to hold nothing.
        const text = side >= LIST_CELL_HEIGHT && font(cell.value[1]) < LEAST_FONT ? "…" : cell.value[1];
        painter.cell(box(cell.row, cell.column), cell, text, font(text));
    };
    return { width: columns * side, height: rows * side, box, paint };
}

/**
 * Lays a list out in as many lines as it needs, with each index under its item.
 * @param {Frame} frame
 * @param {number} roomWidth
 * @param {number} letters The length of the longest text of an item.
 * @returns {Plan}
 */
function numbersPlan({ columns }, roomWidth, letters) {
    const width = Math.min(roomWidth, Math.max(22, Math.ceil(letters * LETTER_WIDTH) + 8));
    const perLine = Math.min(columns, Math.floor(roomWidth / width));
    const lineHeight = LIST_CELL_HEIGHT + INDEX_HEIGHT;
    /** @type {Plan["box"]} */
    const box = (_, column) => {
        const y = Math.floor(column / perLine) * lineHeight;
        return { x: (column % perLine) * width, y, width, height: LIST_CELL_HEIGHT };
    };
    /** @type {Plan["paint"]} */
    const paint = (painter, cell) => {
        const place = box(0, cell.column);
        painter.cell(place, cell, cell.value[1], 12);
        painter.write({ ...place, y: place.y + place.height, height: INDEX_HEIGHT }, `${cell.column}`, 9, 0.55);
    };
    return { width: perLine * width, height: Math.ceil(columns / perLine) * lineHeight, box, paint };
}

/**
 * Lays a list of strings out with one to a line, since they may be the rows of a picture.
 * @param {Frame} frame
 * @param {number} roomWidth
 * @param {number} letters The length of the longest string.
 * @returns {Plan}
 */
function linesPlan({ columns }, roomWidth, letters) {
    const width = Math.min(roomWidth, Math.ceil(letters * LETTER_WIDTH) + 8);
    /** @type {Plan["box"]} */
    const box = (_, item) => ({ x: 0, y: item * TEXT_LINE_HEIGHT, width, height: TEXT_LINE_HEIGHT });
    /** @type {Plan["paint"]} */
    const paint = (painter, cell) => painter.cell(box(0, cell.column), cell, cell.value[1].padEnd(letters), 12);
    return { width, height: columns * TEXT_LINE_HEIGHT, box, paint };
}

/**
 * @param {Frame} frame
 * @param {number} roomWidth
 * @param {number[]} numbers Every number that the list holds at any step, in rising order.
 * @returns {Plan}
 */
function barsPlan({ columns }, roomWidth, numbers) {
    const width = Math.min(LARGEST_CELL, roomWidth / columns);
    const low = Math.min(0, numbers[0] ?? 0);
    const high = Math.max(low + 1, numbers.at(-1) ?? 0);
    /** @type {Plan["box"]} */
    const box = (_, column) => ({ x: column * width, y: 0, width, height: BARS_HEIGHT });
    /** @type {Plan["paint"]} */
    const paint = (painter, { column, value: [, text, number], colour, isFaint }) => {
        if (number === null) return;
        const bottom = BARS_HEIGHT - INDEX_HEIGHT;
        const height = 2 + ((bottom - 4) * (number - low)) / (high - low);
        const strength = isFaint ? 0.4 : 1;
        painter.fill({ ...box(0, column), y: bottom - height, height }, colour, 0.8 * strength);
        if (text.length * LETTER_WIDTH > width) return;
        painter.write({ ...box(0, column), y: bottom, height: INDEX_HEIGHT }, text, 10, strength);
    };
    return { width: columns * width, height: BARS_HEIGHT, box, paint };
}

/**
 * Lays a list out as a board: item i is row i, with a piece in the column that the item holds.
 * The piece of an item that is no column, such as -1, stands to the right of the board.
 * @param {Frame} frame
 * @param {{width: number, height: number}} room
 * @param {number[]} numbers
 * @returns {Plan}
 */
function boardPlan(frame, room, numbers) {
    const largest = numbers.findLast((number) => number < LARGEST_BOARD) ?? 0;
    const size = Math.min(LARGEST_BOARD, Math.max(frame.columns, largest + 1));
    const rows = Math.max(size, frame.columns);
    const side = Math.max(LEAST_FONT, sideThatFits(rows, size + 1, room));
    /** @type {Plan["box"]} */
    const square = (row, column) => ({ x: column * side, y: row * side, width: side, height: side });
    /** @param {Painter} painter */
    const background = (painter) => {
        for (let at = 0; at < rows * size; at++) {
            const [row, column] = [Math.floor(at / size), at % size];
            painter.fill(square(row, column), "--soft", (row + column) % 2 ? 0.25 : 0.08);
        }
    };
    /** @type {Plan["paint"]} */
    const paint = (painter, { column: item, value: [, , number], colour, isFaint }) => {
        const place = square(item, number !== null && 0 <= number && number < size ? number : size);
        painter.fill(place, colour, isFaint ? 0.1 : BEHIND_TEXT);
        painter.write(place, "●", Math.max(LEAST_FONT, side * 0.7), isFaint ? 0.3 : 1);
    };
    /** @type {Plan["box"]} */
    const box = (_, item) => ({ ...square(item, 0), width: (size + 1) * side });
    return { width: (size + 1) * side, height: rows * side, box, paint, background };
}
