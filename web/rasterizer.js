/* exported Rasterizer */
"use strict";

// The measures here are those of engine/view, so that a page looks like the window.

const widestLine = 400;
const largestText = 600;
const mostTextCharacters = 2000;
/** Sides of a cell, in pixels: smaller ones are blurred together, and larger ones are ruled. */
const leastCrispSide = 2;
const leastRuledSide = 9;

/** @param {string} color As #rrggbbaa. */
function channelsOf(color) {
    return [1, 3, 5, 7].map(at => parseInt(color.slice(at, at + 2), 16));
}

/** @param {string} color */
function isInvisible(color) {
    return color.endsWith("00");
}

/**
 * False for what was not finite when it was recorded.
 * @param {Point} pixel
 */
function isDrawable({ x, y }) {
    return Math.abs(x) < 1e12 && Math.abs(y) < 1e12;
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Point[]} points
 * @param {number} length To take off the end.
 */
function shortened(points, length) {
    for (let last = points.length - 1; last > 0; --last) {
        const [from, to] = [points[last], points[last - 1]];
        const share = length / distance(from, to);
        if (share < 1) {
            const end = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
            return [...points.slice(0, last), end];
        }
        length -= distance(from, to);
    }
    return points.slice(0, 1);
}

/**
 * A pixel for each cell.
 * @param {CellsFigure} cells
 * @param {number} rows
 */
function textureOf([, , , , columns, palette, indices], rows) {
    const colors = new Uint32Array(Uint8Array.from(palette.flatMap(channelsOf)).buffer);
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; ++index) pixels[index] = colors[indices[index]];
    const texture = element("canvas", { width: columns, height: rows });
    texture.getContext("2d")?.putImageData(image, 0, 0);
    return texture;
}

/** Draws one frame. */
class Rasterizer {
    /**
     * Those that this frame used, for the next to use again.
     * @type {Map<CellsFigure, HTMLCanvasElement>}
     */
    textures = new Map();

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Camera} camera
     * @param {Map<CellsFigure, HTMLCanvasElement>} oldTextures
     */
    constructor(context, camera, oldTextures) {
        this.context = context;
        this.oldTextures = oldTextures;
        this.width = camera.width;
        this.height = camera.height;
        this.origin = camera.origin;
        this.scale = camera.scale;
        this.unit = camera.unit;
        this.density = context.canvas.width / camera.width;
        this.fontFamily = getComputedStyle(context.canvas).fontFamily;
        context.setTransform(this.density, 0, 0, this.density, 0, 0);
        context.lineCap = context.lineJoin = "round";
        context.textAlign = "center";
    }

    /** @returns {number} The metres between the lines of its grid. */
    drawPaper() {
        this.context.fillStyle = "#f6f4ef";
        this.context.fillRect(0, 0, this.width + 1, this.height + 1);
        const least = 16 * Math.max(this.unit, 0.6) / this.scale;
        const power = 10 ** Math.ceil(Math.log10(least));
        const metres = power / 2 >= least ? power / 2 : power;
        const whole = { left: 0, top: 0, right: this.width, bottom: this.height };
        this.#rule(this.origin, metres * this.scale, whole, "#dddcd866");
        this.#rule(this.origin, metres * this.scale * 10, whole, "#dddcd8aa");
        return metres;
    }

    /** @param {Figure} figure */
    draw(figure) {
        switch (figure[0]) {
        case "line": return this.#drawLine(figure);
        case "circle": return this.#drawCircle(figure);
        case "area": return this.#drawArea(figure);
        case "text": return this.#drawText(figure);
        case "cells": return this.#drawCells(figure);
        }
    }

    /** @param {LineFigure} line */
    #drawLine([, points, color, recordedWidth, style]) {
        if (!(recordedWidth > 0)) return;
        const width = Math.min(recordedWidth * this.unit, widestLine);
        let pixels = this.#toPixels(points);
        if (style & 1 && pixels.length >= 2) pixels = this.#drawArrowhead(pixels, color, width);
        const dash = Math.max(width, 1.5);
        if (style & 2) this.context.setLineDash([dash * 3, dash * 3.2]);
        this.#trace(pixels);
        this.#stroke(color, width);
        if (style & 2) this.context.setLineDash([]);
    }

    /**
     * @param {Point[]} pixels
     * @param {string} color
     * @param {number} width
     * @returns {Point[]} The shaft that is left.
     */
    #drawArrowhead(pixels, color, width) {
        const whole = pixels.slice(1).reduce((sum, pixel, index) => sum + distance(pixels[index], pixel), 0);
        const length = Math.min(width * 2.5 + 6 * this.unit, whole * 0.6);
        const shaft = shortened(pixels, length);
        const [tip, base] = [pixels[pixels.length - 1], shaft[shaft.length - 1]];
        const spread = Math.max(length * 0.42, width * 0.75) / distance(tip, base);
        const [x, y] = [(base.y - tip.y) * spread, (tip.x - base.x) * spread];
        this.#trace([tip, { x: base.x + x, y: base.y + y }, { x: base.x - x, y: base.y - y }]);
        this.#fill(color);
        return shaft;
    }

    /** @param {CircleFigure} circle */
    #drawCircle([, x, y, radius, fill, outline, width]) {
        const center = this.#toPixel(x, y);
        const pixels = radius * this.scale;
        if (!(pixels > 0) || !isDrawable({ x: center.x + pixels, y: center.y })) return;
        this.context.beginPath();
        this.context.arc(center.x, center.y, Math.max(pixels, 0.6), 0, 2 * Math.PI); // A speck stays visible.
        this.#fill(fill);
        this.#stroke(outline, width * this.unit);
    }

    /** @param {AreaFigure} area */
    #drawArea([, points, fill, outline, width]) {
        const corners = this.#toPixels(points);
        this.#trace([...corners, ...corners.slice(0, 1)]);
        if (corners.every(isDrawable)) this.#fill(fill);
        this.#stroke(outline, width * this.unit);
    }

    /** @param {TextFigure} text */
    #drawText([, x, y, text, color, recordedSize, lift]) {
        const size = Math.min(recordedSize * this.unit, largestText);
        const at = this.#toPixel(x, y);
        if (!(size > 0) || !isDrawable(at)) return;

        // Light text is meant for a dark ground, where a paper halo would drown it.
        const [red, green, blue, alpha] = channelsOf(color);
        const isLight = 0.299 * red + 0.587 * green + 0.114 * blue > 200;
        const { context } = this;
        context.strokeStyle = isLight ? `rgb(29 36 51 / ${0.35 * alpha / 255})`
                                      : `rgb(246 244 239 / ${0.9 * alpha / 255})`;
        context.lineWidth = size / 4;
        context.fillStyle = color;
        context.font = `500 ${size}px ${this.fontFamily}`;

        const lines = text.slice(0, mostTextCharacters).split("\n");
        const halfCapital = size * 0.36;
        lines.forEach((line, index) => {
            const baseline = at.y - lift * this.unit + (index - (lines.length - 1) / 2) * size * 1.35 + halfCapital;
            context.strokeText(line, at.x, baseline);
            context.fillText(line, at.x, baseline);
        });
    }

    /** @param {CellsFigure} cells */
    #drawCells(cells) {
        const [, x, y, metres, columns, , indices] = cells;
        const rows = columns > 0 ? Math.floor(indices.length / columns) : 0;
        const corner = this.#toPixel(x, y);
        const side = metres * this.scale;
        if (rows === 0 || !isDrawable(corner) || !(side > 0 && side < 1e7)) return;

        const texture = this.oldTextures.get(cells) ?? textureOf(cells, rows);
        this.textures.set(cells, texture);
        this.context.imageSmoothingEnabled = side * this.density < leastCrispSide;
        this.context.imageSmoothingQuality = "high";
        this.context.drawImage(texture, corner.x, corner.y, columns * side, rows * side);

        if (side < leastRuledSide) return;
        const box = { left: Math.max(corner.x, 0), right: Math.min(corner.x + columns * side, this.width),
                      top: Math.max(corner.y, 0), bottom: Math.min(corner.y + rows * side, this.height) };
        if (box.left < box.right && box.top < box.bottom) this.#rule(corner, side, box, "#8a919e33");
    }

    /**
     * Fills a box with a grid of hairlines, on whole pixels of the screen.
     * @param {Point} crossing Any of the grid's.
     * @param {number} spacing
     * @param {{left: number, top: number, right: number, bottom: number}} box
     * @param {string} color
     */
    #rule(crossing, spacing, { left, top, right, bottom }, color) {
        /** @type {(through: number, from: number, to: number) => number[]} */
        const placesOf = (through, from, to) => {
            const first = through + Math.ceil((from - through) / spacing - 1e-6) * spacing;
            const length = clamp(Math.floor((to - first) / spacing + 1e-6) + 1, 0, (to - from) / spacing + 2);
            return Array.from({ length }, (_, at) => Math.round((first + at * spacing) * this.density) / this.density);
        };
        this.context.fillStyle = color;
        for (const x of placesOf(crossing.x, left, right)) this.context.fillRect(x, top, 1, bottom - top);
        for (const y of placesOf(crossing.y, top, bottom)) this.context.fillRect(left, y, right - left, 1);
    }

    /** @type {(x: number, y: number) => Point} */
    #toPixel = (x, y) => ({ x: this.origin.x + x * this.scale, y: this.origin.y - y * this.scale });

    /** @param {number[]} points */
    #toPixels(points) {
        const pixels = [];
        for (let at = 0; at < points.length; at += 2) pixels.push(this.#toPixel(points[at], points[at + 1]));
        return pixels;
    }

    /**
     * Starts a path, which has a gap at any point that cannot be drawn.
     * @param {Point[]} pixels
     */
    #trace(pixels) {
        this.context.beginPath();
        pixels.forEach((pixel, index) => {
            if (!isDrawable(pixel)) return;
            if (index > 0 && isDrawable(pixels[index - 1])) this.context.lineTo(pixel.x, pixel.y);
            else this.context.moveTo(pixel.x, pixel.y);
        });
    }

    /** @param {string} color */
    #fill(color) {
        if (isInvisible(color)) return;
        this.context.fillStyle = color;
        this.context.fill("evenodd");
    }

    /**
     * @param {string} color
     * @param {number} width
     */
    #stroke(color, width) {
        if (isInvisible(color) || !(width > 0)) return;
        this.context.strokeStyle = color;
        this.context.lineWidth = Math.min(width, widestLine);
        this.context.stroke();
    }
}
