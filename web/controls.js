/* exported Controls, iconButton */
"use strict";

/**
 * @param {keyof typeof iconPaths} picture
 * @param {string} name
 * @param {() => void} action
 */
function iconButton(picture, name, action) {
    const button = element("button", { type: "button", title: name, "aria-label": name }, icon(picture));
    button.addEventListener("click", action);
    return button;
}

/** The bar that plays, steps and scrubs. */
class Controls {
    #playback;
    #play = element("button", { type: "button", class: "play" });
    #scrubber = element("input", { type: "range", class: "scrubber", min: 0, "aria-label": "Timeline" });
    #clock = element("span", { class: "clock" });
    #speed = element("select", { title: "Speed", "aria-label": "Speed" }, ...playbackSpeeds.map(speed =>
        element("option", { value: speed }, speed < 1 ? `1/${1 / speed}×` : `${speed}×`)));

    /** @param {Playback} playback */
    constructor(playback) {
        this.#playback = playback;
        this.#scrubber.max = String(playback.last);
        this.#scrubber.addEventListener("input", () => playback.stopAt(this.#scrubber.valueAsNumber));
        this.#scrubber.addEventListener("pointerdown", () => playback.pause());
        this.#play.addEventListener("click", () => playback.toggle());
        this.#speed.addEventListener("change", () => playback.setSpeed(Number(this.#speed.value)));
        this.element = element("div", { class: "controls" }, this.#play,
                               iconButton("start", "Go to the start", () => playback.stopAt(0)),
                               iconButton("back", "Step back", () => playback.step(-1)),
                               iconButton("forward", "Step on", () => playback.step(1)),
                               element("div", { class: "timeline" }, this.#scrubber, this.#clock), this.#speed);
    }

    update() {
        const { index, last, speed, isPlaying } = this.#playback;
        /** @type {[keyof typeof iconPaths, string]} */
        const [picture, word] = isPlaying ? ["pause", "Pause"] : index < last ? ["play", "Play"] : ["replay", "Replay"];
        // Replacing what is under the pointer in every frame would swallow clicks.
        if (this.#play.textContent !== word) this.#play.replaceChildren(icon(picture), word);
        if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);

        const [now, end] = [index, last].map(frame => this.#playback.secondsAt(frame).toFixed(2));
        this.#clock.textContent = `${now.padStart(end.length, "\u2007")} / ${end} s`;
        this.#scrubber.valueAsNumber = index;
        this.#scrubber.setAttribute("aria-valuetext", `${now} of ${end} seconds`);
        this.#scrubber.style.setProperty("--played", String(index / last));
    }
}
