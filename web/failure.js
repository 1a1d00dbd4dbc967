/* exported failureCard, monospace, printedOutput */
"use strict";

/** Longer output starts folded. */
const mostOpenLines = 12;
const faultAdvice = "The grader failed on this test. That is not your mistake: tell the course staff.";

/**
 * @param {string} text
 * @param {string} className
 */
function monospace(text, className) {
    return element("pre", { class: className, tabindex: 0 }, text.replace(/\n$/, ""));
}

/**
 * @param {string} output
 * @param {string} printer
 */
function printedOutput(output, printer = "Your code") {
    if (!output) return null;
    const lines = output.replace(/\n$/, "").split("\n").length;
    const details = element("details", { class: "printed" },
                            element("summary", {}, `${printer} printed ${counted(lines, "line")}`),
                            monospace(output, "output"));
    details.open = lines <= mostOpenLines;
    return details;
}

/** @param {Outcome} outcome */
function whatWentWrong({ message, errors }) {
    return [message && element("p", { class: "message" }, message), errors && monospace(errors, "errors")];
}

/**
 * Unpacks the recording when it first comes near the screen, and stops playing when it leaves.
 * @param {string} base64
 * @param {string} picture Shown if the recording cannot be.
 */
function lazyReplay(base64, picture) {
    const holder = element("div", { class: "replay", "aria-busy": "true" }, "Unpacking the replay…");
    const load = async () => {
        try {
            const { playback, element: player } = new Player(await decodeRecording(base64), { isWholePage: false });
            playback.stopAt(playback.last);
            holder.replaceChildren(player);
            if (!playback.isStill) {
                holder.append(element("p", { class: "aside" }, "The last frame is where it went wrong. " +
                                                               "Replay shows how it got there."));
            }
            return playback;
        } catch (error) {
            holder.replaceChildren(problemNotice(error), picture && monospace(picture, "picture"));
            return null;
        } finally {
            holder.removeAttribute("aria-busy");
        }
    };

    /** @type {Promise<Playback | null> | undefined} */
    let loading;
    new IntersectionObserver(entries => {
        if (entries[entries.length - 1].isIntersecting) loading ??= load();
        else loading?.then(playback => playback?.pause());
    }, { rootMargin: "400px" }).observe(holder);
    return holder;
}

/**
 * Says which case an example is, unless it is the test's own.
 * @param {Test} test
 * @param {Example} example
 * @returns {[heading: string, explanation: string] | null}
 */
function provenanceOf(test, { size, full_size }) {
    const shrunk = size < full_size ? `Shrunk from size ${full_size} to size ${size}` : "";
    if (test.hidden) {
        return ["A fresh case", "This is not the hidden case, but a public one that your code fails with the same " +
                                `diagnosis.${shrunk && ` ${shrunk}.`}`];
    }
    return shrunk ? ["A smaller case", `${shrunk}. Your code fails it with the same diagnosis.`] : null;
}

/**
 * @param {[heading: string, explanation: string] | null} label
 * @param {Child[]} children
 */
function caseSection(label, ...children) {
    const heading = label && element("div", { class: "provenance" }, element("h4", {}, label[0]), " ", label[1]);
    return element("section", { class: "case" }, heading, ...children);
}

/**
 * Each message stays with the case that it describes, since the numbers differ between cases.
 * @param {Test} test
 */
function casesOf(test) {
    const { example } = test;
    const own = [...whatWentWrong(test), printedOutput(test.output)];
    const hasOwn = own.some(Boolean);
    if (!example) {
        const foundNone = test.hidden && test.status === "failed";
        return [hasOwn && caseSection(null, ...own),
                foundNone && caseSection(["No replay", "Hidden cases are not replayed, and no fresh public case " +
                                          "with the same diagnosis was found. The mistake may show only rarely."])];
    }
    const label = provenanceOf(test, example);
    const picture = example.recording ? lazyReplay(example.recording, example.picture)
                                      : example.picture && monospace(example.picture, "picture");
    return [caseSection(label, ...whatWentWrong(example), picture, printedOutput(example.output)),
            label && hasOwn && caseSection(["The test's own case", "This is the one that was scored."], ...own)];
}

/**
 * @param {Test} test
 * @returns {HTMLElement | false}
 */
function commandHint(test) {
    const [option, effect] = test.example?.recording ? ["--watch", "To watch it in a window: "]
                                                     : ["--test", "To run it again: "];
    const quoted = /["$`\\!]/.test(test.name) ? `'${test.name.replaceAll("'", "'\\''")}'` : `"${test.name}"`;
    return !test.hidden && test.status === "failed" &&
           element("p", { class: "aside" }, effect, element("code", {}, `fulcrum check ${option} ${quoted}`));
}

/**
 * @param {Test} test
 * @param {Grade} grade
 */
function failureCard(test, grade) {
    const state = stateOf(test, grade);
    const diagnosis = test.diagnosis && element("span", { class: "tag diagnosis" }, test.diagnosis);
    const summary = element("summary", {}, stateMark(state),
                            element("div", { class: "name" }, element("h3", {}, test.name), " ", hiddenTag(test), " ",
                                    element("span", { class: "of-task" }, test.task)),
                            diagnosis, outOf(test));
    const advice = state === "fault" ? faultAdvice : test.advice;
    const credit = state === "partial" && `Partial credit: ${test.score} of ${counted(test.max_score, "point")}.`;
    const lead = (advice || credit) &&
                 element("p", { class: "advice" }, credit && element("strong", {}, credit), " ", advice);
    return element("details", { class: `failure ${state}`, id: anchorOf(test, grade) }, summary,
                   element("div", { class: "body" }, lead, ...casesOf(test), commandHint(test)));
}
