// The data that `tracer/src/page/` put into the page. The scripts only draw it and move through it.
// Whatever is the user's is only ever set as text. A call, a step or a value is given by its index.

/**
 * A line of the source, and perhaps the characters from and up to which it is marked.
 * @typedef {[line: number, from?: number, to?: number]} Mark
 */

/**
 * An object that a call was given, or the slice of it, and the picture of the call's name for it.
 * @typedef {[picture: number, object: number, start?: number, length?: number]} Part
 */

/**
 * @typedef {object} Call
 * @property {number | null} parent
 * @property {number} depth
 * @property {string} label What stands in the tree.
 * @property {string} text The same, with names and with all the arguments.
 * @property {string} ending Its result, and how many of its calls are left out.
 * @property {number} start The step at which it begins.
 * @property {number | null} end The step at which it returns, if it does.
 * @property {boolean} isRepeat
 * @property {Mark} mark Where it was made.
 * @property {[name: string, number: number][]} numbers
 * @property {Part[]} parts
 */

/**
 * @typedef {object} Step
 * @property {"call" | "return" | "step" | "end" | "exit" | "failed"} kind
 * @property {string} words What stands between its kind and its call.
 * @property {number | null} call
 * @property {number[]} lines Those that are known to have run.
 * @property {string} [label] What stands for it in the tree.
 * @property {boolean} [isUnsure] Whether the state, or the place of a failure, is only as last seen.
 */

/**
 * The place in which the objects of one name are drawn.
 * @typedef {{name: string, shape: "single" | "list" | "text" | "grid"}} Place
 */

/**
 * An object as it was first seen.
 * @typedef {object} FirstState
 * @property {number[][]} rows
 * @property {number} length
 * @property {number} width That of its longest row.
 * @property {boolean} isCut
 * @property {boolean} isUnseenAtTheEnd
 * @property {boolean} isUnseenAtReturns
 * @property {boolean} isByValue Then it is known only as it was given.
 */

/**
 * `cells` has four numbers for each cell: its row, its column, and its values before and after.
 * @typedef {[step: number, object: number, lengthBefore: number, length: number, cells: number[]]} Change
 */

/** @typedef {[text: string, short: string, number: number | null]} Value */

/**
 * @typedef {object} Trace
 * @property {string} title
 * @property {string} file
 * @property {string} source
 * @property {string} input
 * @property {string} summary
 * @property {string[]} notes
 * @property {string} signatures
 * @property {string | null} failure
 * @property {Call[]} calls
 * @property {Step[]} steps
 * @property {{name: string, parts: [text: string | null, step: number][], isCut: boolean}[]} writers
 *   A part whose text is null stands for text that was left out.
 * @property {string} output What it really printed.
 * @property {Place[]} pictures
 * @property {Value[]} values
 * @property {FirstState[]} objects The last ones are missing if the page had no room.
 * @property {Change[]} changes In the order of their steps.
 * @property {number | null} staleFrom From this step on, the pictures are as last seen.
 * @property {boolean} isCut Whether they are so at the last step too.
 */

const NO_CELL = -1;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Trace} */
const trace = JSON.parse(byId("trace").textContent ?? "");
const lastStep = trace.steps.length - 1;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function element(tag, text = "", className = "") {
    return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {number | null} index */
function callers(index) {
    const calls = [];
    for (; index !== null; index = trace.calls[index].parent) calls.push(trace.calls[index]);
    return calls;
}
