/* exported decodeRecording, frameSeconds */
"use strict";

// The format is described in docs/replays.md.
/**
 * @typedef {[kind: "line", points: number[], color: string, width: number, style: number]} LineFigure
 * @typedef {[kind: "circle", x: number, y: number, radius: number, fill: string, outline: string, width: number]}
 *     CircleFigure
 * @typedef {[kind: "area", points: number[], fill: string, outline: string, width: number]} AreaFigure
 * @typedef {[kind: "text", x: number, y: number, text: string, color: string, size: number, lift: number]} TextFigure
 * @typedef {[kind: "cells", x: number, y: number, side: number, columns: number, palette: string[], indices: number[]]}
 *     CellsFigure
 * @typedef {LineFigure | CircleFigure | AreaFigure | TextFigure | CellsFigure} Figure
 * @typedef {[tick: number, overlay: number, view: number[], runs: number[]]} Frame
 * @typedef {[title: string, lines: [label: string, color: string, values: number[]][]]} Plot
 *
 * @typedef {object} Overlay
 * @property {string} title
 * @property {string} caption
 * @property {string[]} log
 * @property {[label: string, value: string][]} readouts
 * @property {[label: string, color: string][]} legend
 * @property {Plot[]} plots
 *
 * @typedef {{title: string, figures: Figure[], overlays: Overlay[], frames: Frame[]}} Recording
 * @typedef {(value: any) => boolean} Check
 */

const frameSeconds = 0.032;
const recordingFormat = 1;
const mostUnpackedMegabytes = 300;

/** @type {Check} */
const isNumber = value => typeof value === "number";
/** @type {Check} */
const isIndex = value => Number.isInteger(value) && value >= 0;
/** @type {Check} */
const isText = value => typeof value === "string";
/** @type {Check} */
const isColor = value => isText(value) && /^#[0-9a-f]{8}$/i.test(value);
/** @type {(check: Check) => Check} */
const listOf = check => value => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
const pairsOf = check => value => listOf(check)(value) && value.length % 2 === 0;
/** @type {(...checks: Check[]) => Check} */
const rowOf = (...checks) => value => Array.isArray(value) && checks.every((check, index) => check(value[index]));
/** @type {(checks: Record<string, Check>) => Check} */
const recordOf = checks => value => Object.entries(checks).every(([key, check]) => check(value?.[key]));

const figureChecks = new Map([
    ["line", rowOf(isText, pairsOf(isNumber), isColor, isNumber, isIndex)],
    ["circle", rowOf(isText, isNumber, isNumber, isNumber, isColor, isColor, isNumber)],
    ["area", rowOf(isText, pairsOf(isNumber), isColor, isColor, isNumber)],
    ["text", rowOf(isText, isNumber, isNumber, isText, isColor, isNumber, isNumber)],
    ["cells", rowOf(isText, isNumber, isNumber, isNumber, isIndex, listOf(isColor), listOf(isIndex))],
]);

const hasRecordingShape = recordOf({
    title: isText,
    figures: listOf(figure => figureChecks.get(figure?.[0])?.(figure) ?? false),
    overlays: listOf(recordOf({
        title: isText,
        caption: isText,
        log: listOf(isText),
        readouts: listOf(rowOf(isText, isText)),
        legend: listOf(rowOf(isText, isColor)),
        plots: listOf(rowOf(isText, listOf(rowOf(isText, isColor, listOf(isNumber))))),
    })),
    frames: listOf(rowOf(isNumber, isIndex, pairsOf(isNumber), pairsOf(isIndex))),
});

/** @param {Recording} recording */
function hasIndicesInRange({ figures, overlays, frames }) {
    /** @param {Frame} frame */
    const isFrameInRange = ([, overlay, , runs]) =>
        overlay < overlays.length && runs.every((count, at) => at % 2 === 0 || runs[at - 1] + count <= figures.length);
    /** @param {Figure} figure */
    const isFigureInRange = figure => figure[0] !== "cells" || figure[6].every(index => index < figure[5].length);
    return frames.length > 0 && frames.every(isFrameInRange) && figures.every(isFigureInRange);
}

/** @param {string} base64 */
async function gunzipped(base64) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = binary.charCodeAt(index);

    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (let block = await reader.read(); !block.done; block = await reader.read()) {
        text += decoder.decode(block.value, { stream: true });
        if (text.length > mostUnpackedMegabytes * 2 ** 20) {
            throw new PageError(`This recording unpacks to more than ${mostUnpackedMegabytes} MB.`);
        }
    }
    return text;
}

/**
 * @param {string} base64 Of gzipped JSON.
 * @returns {Promise<Recording>} It rejects with a PageError if the recording cannot be played.
 */
async function decodeRecording(base64) {
    if (typeof DecompressionStream === "undefined") {
        throw new PageError("This browser is too old to unpack a recording: it has no DecompressionStream. " +
                            "Open the page in Chrome, Edge, Firefox or Safari of 2023 or later.");
    }
    const json = await gunzipped(base64).then(JSON.parse).catch(error => {
        if (error instanceof PageError) throw error;
        throw new PageError("This recording is cut off or damaged. Copy or download the page again.");
    });
    if (json?.fulcrum !== "recording") throw new PageError("This is not a Fulcrum recording.");
    requireFormat("recording", json.format, recordingFormat);
    if (!hasRecordingShape(json) || !hasIndicesInRange(json)) {
        throw new PageError("This recording is damaged: a value is missing or out of range. Record it again.");
    }
    return json;
}
