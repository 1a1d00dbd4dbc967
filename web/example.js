/* exported monospace, printedOutput, whatWentWrong, pictureOf, hiddenTag */
"use strict";

/** @typedef {{message: string, errors: string, output: string}} Outcome */

/** Longer output starts folded. */
const mostOpenLines = 12;

/** @param {{hidden: boolean}} test */
function hiddenTag(test) {
    return test.hidden && element("span", { class: "tag" }, "hidden");
}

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
 * @param {HTMLElement} player
 * @param {Playback} playback
 */
function playOnceSeen(player, playback) {
    new IntersectionObserver((entries, observer) => {
        if (!entries[entries.length - 1].isIntersecting) return;
        observer.disconnect();
        playback.playUnasked();
    }, { rootMargin: "0px 0px -40%" }).observe(player);
}

/**
 * Unpacks the recording when it first comes near the screen, and stops playing when it leaves.
 * @param {string} base64
 * @param {string} picture Shown if the recording cannot be.
 * @param {{playsWhenSeen: boolean}} options
 */
function lazyReplay(base64, picture, { playsWhenSeen }) {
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
            if (playsWhenSeen) playOnceSeen(player, playback);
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
 * @param {{recording: string | null, picture: string}} example
 * @param {{playsWhenSeen: boolean}} options Otherwise it waits at its last frame.
 */
function pictureOf({ recording, picture }, options = { playsWhenSeen: false }) {
    return recording ? lazyReplay(recording, picture, options) : picture && monospace(picture, "picture");
}
