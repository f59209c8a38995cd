// Steps through the recording, by the keys, the buttons and the slider.

/** Milliseconds that playing takes: for the whole recording, and at least and at most for one step. */
const PLAY_TIME = 30_000;
const FASTEST_STEP = 30;
const SLOWEST_STEP = 600;

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
// A run that failed opens at its failure.
let position = trace.failure ? lastStep : 0;
/** @type {number | undefined} */
let timer;

document.title = byId("title").textContent = trace.title;
byId("summary").textContent = [trace.summary, ...trace.notes].join(" · ");
byId("file").textContent = trace.file;
byId("input").textContent = trace.input;
byId("failure").hidden = !trace.failure;
byId("message").textContent = trace.failure?.trim() ?? "";
byId("signature").textContent = trace.signatures;
byId("repeat-key").hidden = !trace.calls.some((call) => call.isRepeat);
slider.max = `${lastStep}`;

const picturesPane = new PicturesPane(byId("pictures"), () => go(position));
const sourcePane = new SourcePane(byId("source"));
const outputPane = new OutputPane(byId("output"), jump);
// A second click on a call goes to its return.
const tree = new Tree(byId("tree"), (node) => jump(node.start === position ? (node.end ?? lastStep) : node.start));

/** @param {number} wanted */
function go(wanted) {
    position = Math.max(0, Math.min(lastStep, wanted));
    const step = trace.steps[position];
    const [call] = callers(step.call);
    const again = step.kind === "call" && call.isRepeat ? "  (again)" : "";
    const outside = step.unrecordedDepth ? "a call that was not recorded" : "main";
    const rest = ` ${step.words}${call?.text ?? outside}${again}`;
    byId("event").replaceChildren(element("b", step.kind), rest);
    byId("event").title = step.kind + rest;
    const total = `${trace.steps.length}`;
    byId("count").textContent = `${`${position + 1}`.padStart(total.length, "\u2007")} / ${total}`;
    slider.value = `${position}`;
    picturesPane.show(position);
    tree.show(position);
    showStack(step);
    sourcePane.show(step);
    outputPane.show(position);
    if (position === lastStep) play(false);
}

/** @param {boolean} isOn */
function play(isOn) {
    clearInterval(timer);
    const pause = Math.max(FASTEST_STEP, Math.min(SLOWEST_STEP, PLAY_TIME / trace.steps.length));
    timer = isOn ? setInterval(() => go(position + 1), pause) : undefined;
    byId("play").textContent = isOn ? "Pause" : "Play";
    if (isOn && position === lastStep) go(0);
}

/** @param {number} wanted */
function jump(wanted) {
    play(false);
    go(wanted);
}

const currentCall = () => callers(trace.steps[position].call).at(0);

/** @type {Record<string, () => void>} */
const actions = {
    first: () => jump(0),
    back: () => jump(position - 1),
    play: () => play(!timer),
    forward: () => jump(position + 1),
    last: () => jump(lastStep),
    failed: () => jump(lastStep),
    skip: () => {
        const call = currentCall();
        jump(Math.max(position + 1, call ? (call.end ?? lastStep) : 0));
    },
    rewind: () => jump(Math.min(position - 1, currentCall()?.start ?? position)),
    zoomIn: () => tree.zoom(true),
    zoomOut: () => tree.zoom(false),
    whole: () => tree.zoomTo(WHOLE),
};

/** @type {Record<string, string>} */
const keys = {
    Home: "first",
    ArrowLeft: "back",
    " ": "play",
    ArrowRight: "forward",
    End: "last",
    ArrowDown: "skip",
    ArrowUp: "rewind",
    "+": "zoomIn",
    "=": "zoomIn",
    "-": "zoomOut",
    0: "whole",
};

for (const [id, action] of Object.entries(actions)) {
    document.getElementById(id)?.addEventListener("click", (event) => {
        // After a click with the mouse, the space bar must play again, and not press this button.
        if (event.detail > 0) byId(id).blur();
        action();
    });
}
slider.addEventListener("input", () => jump(+slider.value));
addEventListener("keydown", (event) => {
    const isForButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const isForMenu = event.target instanceof HTMLSelectElement && !["ArrowLeft", "ArrowRight"].includes(event.key);
    if (!keys[event.key] || isForButton || isForMenu || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
});
addEventListener("resize", () => {
    tree.resize();
    go(position);
});
addEventListener("pageshow", () => go(position));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => go(position));
go(position);
