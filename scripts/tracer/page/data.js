// The data that `tracer/src/page/` put into the page. The scripts only draw it and move through it.
// Whatever is the user's is only ever set as text. A call, a step or a value is given by its index.

/**
 * A marked line of the source. `from` and `to` narrow the mark to some of its characters.
 * @typedef {[line: number, from?: number, to?: number]} Mark
 */

/**
 * An object that a call was given, with the picture that draws it. A slice has a start and a length too.
 * @typedef {[picture: number, object: number, start?: number, length?: number]} Part
 */

/**
 * @typedef {object} Call
 * @property {number | null} parent
 * @property {number} depth
 * @property {string} label The call's text in the tree.
 * @property {string} text The call's text with all its arguments and their names.
 * @property {string} ending The call's result, and how many of its calls are left out.
 * @property {number} start The step at which the call begins.
 * @property {number | null} end The step at which the call returns, if it does.
 * @property {boolean} isRepeat
 * @property {Mark} mark The place in the source where the call was made.
 * @property {[name: string, number: number][]} numbers
 * @property {Part[]} parts
 */

/**
 * @typedef {object} Step
 * @property {"call" | "return" | "step" | "end" | "exit" | "failed"} kind
 * @property {string} words The words between the step's kind and its call, as in `return 3 from fib(4)`.
 * @property {number | null} call
 * @property {number[]} lines The source lines that are known to have run in this step.
 * @property {string} [label] The step's text in the tree, if it writes something.
 * @property {number} [unrecordedDepth] The depth of the step's call, if that call was not recorded.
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
 * @property {number} width The length of the object's longest row.
 * @property {boolean} isCut
 * @property {boolean} isUnseenAtTheEnd
 * @property {boolean} isUnseenAtReturns
 * @property {boolean} isByValue Whether the object was passed by value, and so is known only as it was given.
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
 * @property {string} output What the program really printed.
 * @property {Place[]} pictures
 * @property {Value[]} values
 * @property {FirstState[]} objects Every object, less the last ones if the page had no room.
 * @property {Change[]} changes Every change, in the order of the steps.
 * @property {number | null} staleFrom From this step on, the pictures are as last seen.
 * @property {boolean} isCut Whether the pictures are only as last seen at the last step too.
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
