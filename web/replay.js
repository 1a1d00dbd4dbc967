"use strict";

startPage(async (/** @type {{recording: string}} */ data) => {
    const recording = await decodeRecording(data.recording);
    const title = recording.overlays.find(overlay => overlay.title)?.title ?? recording.title;
    if (title) document.title = title;
    const player = new Player(recording, { isWholePage: true });
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.playback.play();
    return player.element;
});
