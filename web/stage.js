/* exported Stage */
"use strict";

/** The canvas, which the viewer can pan and zoom. */
class Stage {
    #camera = new Camera();
    #canvas = element("canvas", { role: "img", tabindex: 0 });
    #scaleLabel = element("span");
    #scaleBar = element("span", { class: "scale-bar" });
    /** @type {Map<CellsFigure, HTMLCanvasElement>} */
    #textures = new Map();
    /** @type {Map<number, Point>} */
    #pointers = new Map();
    #frame;
    #figures;

    element = element("div", { class: "stage" }, this.#canvas,
                      element("div", { class: "scale", "aria-hidden": "true" }, this.#scaleLabel, this.#scaleBar));

    /**
     * @param {Recording} recording
     * @param {boolean} ownsWheel Otherwise the wheel scrolls the page, and zooms only with Ctrl.
     */
    constructor(recording, ownsWheel) {
        this.#figures = recording.figures;
        this.#frame = recording.frames[0];
        new ResizeObserver(() => this.#paint()).observe(this.#canvas);
        this.#watchDensity();

        const canvas = this.#canvas;
        canvas.addEventListener("pointerdown", event => {
            canvas.setPointerCapture(event.pointerId);
            this.#pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
        });
        canvas.addEventListener("pointermove", event => this.#drag(event));
        canvas.addEventListener("lostpointercapture", event => this.#pointers.delete(event.pointerId));
        canvas.addEventListener("pointerup", event => this.#pointers.delete(event.pointerId));
        canvas.addEventListener("dblclick", () => this.reframe());
        canvas.addEventListener("wheel", event => {
            if (!ownsWheel && !event.ctrlKey && !event.metaKey && !document.fullscreenElement) return;
            event.preventDefault();
            const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            this.zoom(Math.exp(-clamp(pixels, -40, 40) / 200), { x: event.offsetX, y: event.offsetY });
        }, { passive: false });
    }

    /**
     * @param {Frame} frame
     * @param {string} description For those who cannot see it.
     */
    show(frame, description) {
        this.#frame = frame;
        this.#canvas.setAttribute("aria-label", description);
        this.#paint();
    }

    /**
     * @param {number} right
     * @param {number} down
     */
    pan(right, down) {
        this.#camera.pan(right, down);
        this.#paint();
    }

    /**
     * @param {number} factor
     * @param {Point} [anchor]
     */
    zoom(factor, anchor) {
        this.#camera.zoom(factor, anchor);
        this.#paint();
    }

    reframe() {
        this.#camera.isMoved = false;
        this.#paint();
    }

    /** @param {PointerEvent} event */
    #drag(event) {
        const from = this.#pointers.get(event.pointerId);
        if (!from) return;
        const to = { x: event.offsetX, y: event.offsetY };
        const otherFinger = [...this.#pointers.values()].find(pointer => pointer !== from);
        // Until the picture is zoomed, one finger scrolls the page.
        const scrollsPage = event.pointerType === "touch" && !this.#camera.isMoved;
        this.#pointers.set(event.pointerId, to);
        if (otherFinger) {
            this.zoom(Math.max(distance(to, otherFinger), 1) / Math.max(distance(from, otherFinger), 1), otherFinger);
        } else if (!scrollsPage && distance(from, to) > 0) {
            this.pan(to.x - from.x, to.y - from.y);
        }
    }

    /** A window that is dragged to another screen keeps its size, but not its pixels. */
    #watchDensity() {
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
            this.#paint();
            this.#watchDensity();
        }, { once: true });
    }

    #paint() {
        const [canvas, camera] = [this.#canvas, this.#camera];
        const { width, height } = canvas.getBoundingClientRect();
        if (width < 1 || height < 1) return;
        const context = canvas.getContext("2d");
        if (!context) return;
        const [columns, rows] = [width, height].map(length => Math.round(length * devicePixelRatio));
        if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
        [camera.width, camera.height] = [width, height];

        const [, , view, runs] = this.#frame;
        camera.follow(view);
        const rasterizer = new Rasterizer(context, camera, this.#textures);
        const gridMetres = rasterizer.drawPaper();
        for (let run = 0; run < runs.length; run += 2) {
            for (let index = 0; index < runs[run + 1]; ++index) rasterizer.draw(this.#figures[runs[run] + index]);
        }
        this.#textures = rasterizer.textures;

        this.element.classList.toggle("moved", camera.isMoved);
        this.#scaleLabel.textContent = gridMetres >= 1000 ? `${briefly(gridMetres / 1000)} km`
                                                          : `${briefly(gridMetres)} m`;
        this.#scaleBar.style.width = `${Math.round(gridMetres * camera.scale)}px`;
    }
}
