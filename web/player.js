/* exported Player */
"use strict";

const zoomStep = 1.4;
const panPixels = 60;
const rewindFrames = Math.round(2 / frameSeconds);

/**
 * Those of the window, where it has the same action.
 * @type {{label: string, help: string, keys: Record<string, (player: Player) => void>}[]}
 */
const keyBindings = [
    { label: "Space, P", help: "Play or pause",
      keys: { " ": player => player.playback.toggle(), p: player => player.playback.toggle() } },
    { label: "→, N", help: "Step on",
      keys: { arrowright: player => player.playback.step(1), n: player => player.playback.step(1) } },
    { label: "←, B", help: "Step back",
      keys: { arrowleft: player => player.playback.step(-1), b: player => player.playback.step(-1) } },
    { label: "Backspace", help: "Rewind two seconds",
      keys: { backspace: ({ playback }) => playback.seek(playback.index - rewindFrames) } },
    { label: "0, End", help: "First frame, last frame",
      keys: { 0: ({ playback }) => playback.stopAt(0), end: ({ playback }) => playback.stopAt(playback.last) } },
    { label: "+, −", help: "Faster, slower",
      keys: { "+": player => player.speedUp(2), "=": player => player.speedUp(2),
              "-": player => player.speedUp(0.5) } },
    { label: "W A S D, drag", help: "Pan",
      keys: { w: ({ stage }) => stage.pan(0, panPixels), a: ({ stage }) => stage.pan(panPixels, 0),
              s: ({ stage }) => stage.pan(0, -panPixels), d: ({ stage }) => stage.pan(-panPixels, 0) } },
    { label: "I, O, Ctrl + wheel", help: "Zoom in, out",
      keys: { i: ({ stage }) => stage.zoom(zoomStep), o: ({ stage }) => stage.zoom(1 / zoomStep) } },
    { label: "Home", help: "Frame the scene again", keys: { home: ({ stage }) => stage.reframe() } },
    { label: "F", help: "Full screen", keys: { f: player => player.toggleFullScreen() } },
    { label: "H", help: "Show or hide this help",
      keys: { h: player => player.toggleHelp(), "?": player => player.toggleHelp() } },
];

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {KeyboardEvent} event
 */
function isForFocusedControl({ target, key }) {
    if (target instanceof HTMLButtonElement) return key === " ";
    return (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) &&
           (/^(Arrow.*|Home|End)$/.test(key) || (key === " " && target instanceof HTMLSelectElement));
}

/** A line of the heading. It keeps room for its longest text, so that the picture does not jump. */
class HeadingLine {
    #shown = element("span");

    /**
     * @param {"h1" | "p"} tag
     * @param {string} className
     * @param {string[]} texts
     */
    constructor(tag, className, texts) {
        const longest = texts.reduce((best, text) => text.length > best.length ? text : best, "");
        this.element = element(tag, { class: className, "data-longest": longest }, this.#shown);
        this.element.hidden = longest === "";
    }

    /** @param {string} text */
    show(text) {
        if (this.#shown.textContent !== text) this.#shown.textContent = text;
    }
}

/** A recording, with its heading, stage, side panel and controls. */
class Player {
    #recording;
    #title;
    #caption;
    #controls;
    #panel = element("div", { class: "panel", role: "group", "aria-label": "Side panel" });
    #help = element("dl", { class: "help", hidden: "" }, ...keyBindings.flatMap(({ label, help }) =>
        [element("dt", {}, label), element("dd", {}, help)]));
    /** @type {Frame | null} */
    #shownFrame = null;

    /**
     * @param {Recording} recording
     * @param {{isWholePage: boolean}} options Such a player takes the keys and the wheel without having the focus.
     */
    constructor(recording, { isWholePage }) {
        const { overlays } = recording;
        this.#recording = recording;
        this.#title = new HeadingLine(isWholePage ? "h1" : "p", "title", overlays.map(overlay => overlay.title));
        this.#caption = new HeadingLine("p", "caption", overlays.map(overlay => overlay.caption));
        this.playback = new Playback(recording.frames, () => this.#update());
        this.#controls = new Controls(this.playback);
        this.stage = new Stage(recording, isWholePage);
        this.stage.element.append(this.#tools(), this.#help);

        const hasPanel = overlays.some(({ readouts, plots, legend, log }) =>
            readouts.length + plots.length + legend.length + log.length > 0);
        this.element = element("div", { class: "player", role: "group", "aria-label": "Replay" },
                               element("div", { class: "heading" }, this.#title.element, this.#caption.element),
                               this.stage.element, !this.playback.isStill && this.#controls.element,
                               hasPanel && this.#panel);
        this.element.classList.toggle("has-panel", hasPanel);
        (isWholePage ? document.documentElement : this.element).addEventListener("keydown", this.#press);
        this.#update();
    }

    /** @param {number} factor */
    speedUp(factor) {
        this.playback.setSpeed(this.playback.speed * factor);
    }

    toggleHelp() {
        this.#help.hidden = !this.#help.hidden;
    }

    toggleFullScreen() {
        if (document.fullscreenElement) document.exitFullscreen();
        else if (document.fullscreenEnabled) this.element.requestFullscreen();
    }

    #tools() {
        return element("div", { class: "tools" },
                       iconButton("plus", "Zoom in", () => this.stage.zoom(zoomStep)),
                       iconButton("minus", "Zoom out", () => this.stage.zoom(1 / zoomStep)),
                       iconButton("fit", "Frame the scene again", () => this.stage.reframe()),
                       document.fullscreenEnabled && iconButton("expand", "Full screen", () => this.toggleFullScreen()),
                       iconButton("keys", "Keys", () => this.toggleHelp()));
    }

    /** @param {KeyboardEvent} event */
    #press = event => {
        if (event.key === "Escape") this.#help.hidden = true;
        if (event.ctrlKey || event.metaKey || event.altKey || isForFocusedControl(event)) return;
        const key = event.key.toLowerCase();
        const binding = keyBindings.find(({ keys }) => key in keys);
        if (!binding) return;
        event.preventDefault();
        binding.keys[key](this);
    };

    #update() {
        this.#controls.update();
        const frame = this.#recording.frames[this.playback.index];
        if (frame === this.#shownFrame) return;
        const overlay = this.#recording.overlays[frame[1]];
        if (frame[1] !== this.#shownFrame?.[1]) {
            this.#title.show(overlay.title);
            this.#caption.show(overlay.caption);
            this.#panel.replaceChildren(...panelSections(overlay));
        }
        this.#shownFrame = frame;
        this.stage.show(frame, overlay.title || this.#recording.title || "The picture");
    }
}
