/* exported Playback */
"use strict";

const playbackSpeeds = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16];

/**
 * A picture that was held is recorded as the same frame many times.
 * @param {Frame} a
 * @param {Frame} b
 */
function isSameFrame(a, b) {
    return a[0] === b[0] && String(a) === String(b);
}

/** Which frame is shown, and the clock that moves it on. */
class Playback {
    index = 0;
    speed = 1;
    isPlaying = false;
    /** The part of a frame that has passed since this one came up. */
    #progress = 0;
    #request = 0;

    /**
     * @param {Frame[]} frames
     * @param {() => void} onChange
     */
    constructor(frames, onChange) {
        this.frames = frames;
        this.onChange = onChange;
        this.last = frames.length - 1;
        this.isStill = frames.every(frame => isSameFrame(frame, frames[0]));
    }

    /**
     * The world's own time, which messages quote; or, where no world runs, the time into the replay.
     * @param {number} index
     */
    secondsAt(index) {
        const worldRuns = this.frames[0][0] !== this.frames[this.last][0];
        return (worldRuns ? this.frames[index][0] : index) * frameSeconds;
    }

    /** From the start, if it is at the end. */
    play() {
        if (this.isPlaying || this.isStill) return;
        if (this.index === this.last) this.index = 0;
        this.isPlaying = true;
        this.#progress = 0;
        this.#request = requestAnimationFrame(now => this.#advance(now, now));
        this.onChange();
    }

    /** Unless the viewer wants no motion that they did not start. */
    playUnasked() {
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
    }

    pause() {
        this.stopAt(this.index);
    }

    toggle() {
        if (this.isPlaying) this.pause();
        else this.play();
    }

    /** @param {number} index */
    seek(index) {
        this.index = clamp(index, 0, this.last);
        this.onChange();
    }

    /** @param {number} index */
    stopAt(index) {
        cancelAnimationFrame(this.#request);
        this.isPlaying = false;
        this.seek(index);
    }

    /**
     * Stops at the nearest frame that differs from this one.
     * @param {1 | -1} direction
     */
    step(direction) {
        let index = this.index + direction;
        while (index in this.frames && isSameFrame(this.frames[index], this.frames[this.index])) index += direction;
        this.stopAt(index);
    }

    /** @param {number} speed */
    setSpeed(speed) {
        this.speed = clamp(speed, Math.min(...playbackSpeeds), Math.max(...playbackSpeeds));
        this.onChange();
    }

    /**
     * @param {number} before In milliseconds.
     * @param {number} now
     */
    #advance(before, now) {
        const longestGap = 0.25; // Seconds. A tab that was hidden goes on from where it was.
        this.#progress += Math.min((now - before) / 1000, longestGap) * this.speed / frameSeconds;
        const passed = Math.floor(this.#progress);
        this.#progress -= passed;
        if (this.index + passed >= this.last) return this.stopAt(this.last);
        this.#request = requestAnimationFrame(next => this.#advance(now, next));
        if (passed > 0) this.seek(this.index + passed);
    }
}
