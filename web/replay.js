"use strict";

startPage(async (/** @type {{recording: string}} */ data) => {
    const recording = await decodeRecording(data.recording);
    const title = recording.overlays.find(overlay => overlay.title)?.title ?? recording.title;
    if (title) document.title = title;
    const player = new Player(recording, { isWholePage: true });
    player.playback.playUnasked();
    return player.element;
});
