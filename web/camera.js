/* exported Camera */
"use strict";

/** @typedef {{x: number, y: number}} Point */

/** The stage that a recording's widths and text sizes were made for, in pixels. */
const recordedStage = { width: 940, height: 580, margin: 30 };

/** Maps metres, with y up, to the stage's CSS pixels. It follows the recording until the viewer moves it. */
class Camera {
    width = recordedStage.width;
    height = recordedStage.height;
    isMoved = false;
    #center = { x: 0, y: 0 };
    #subject = { width: 20, height: 20 };
    #zoom = 1;

    /** @param {number[]} view Left, bottom, right and top; or nothing. */
    follow([left = 0, bottom = 0, right = 0, top = 0]) {
        if (this.isMoved) return;
        const isPoint = left === right && bottom === top;
        this.#center = { x: (left + right) / 2, y: (bottom + top) / 2 };
        this.#subject = isPoint ? { width: 20, height: 20 } : { width: right - left, height: top - bottom };
        this.#zoom = 1;
    }

    get #stageShare() {
        return Math.min(this.width / recordedStage.width, this.height / recordedStage.height);
    }

    /** Pixels to a recorded pixel. On a small stage, zooming in brings text back up to its full size. */
    get unit() {
        return Math.max(this.#stageShare, Math.min(this.#stageShare * this.#zoom, 1));
    }

    /** Pixels to a metre. */
    get scale() {
        const margins = 2 * recordedStage.margin * this.#stageShare;
        const fitted = Math.min((this.width - margins) / this.#subject.width,
                                (this.height - margins) / this.#subject.height);
        return clamp(fitted, 1e-6, 1e6) * this.#zoom;
    }

    /** The pixel of the world's origin. */
    get origin() {
        return { x: this.width / 2 - this.#center.x * this.scale, y: this.height / 2 + this.#center.y * this.scale };
    }

    /**
     * @param {number} right Pixels that the picture moves by.
     * @param {number} down
     */
    pan(right, down) {
        this.isMoved = true;
        this.#center = { x: this.#center.x - right / this.scale, y: this.#center.y + down / this.scale };
    }

    /**
     * @param {number} factor
     * @param {Point} anchor The pixel that stays where it is.
     */
    zoom(factor, anchor = { x: this.width / 2, y: this.height / 2 }) {
        const before = this.#zoom;
        this.#zoom = clamp(before * factor, 0.1, 1000);
        const shift = 1 - this.#zoom / before;
        this.pan((anchor.x - this.width / 2) * shift, (anchor.y - this.height / 2) * shift);
    }
}
