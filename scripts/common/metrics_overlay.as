// F3 shows how the client and its connection are doing. Call overlay::install() in main and overlay::update() in
// onTick.

namespace overlay {

gui::Control@ panel;
int ticksShown;

void install() {
    @panel = gui::load("common/metrics_overlay.gui");
    input::load("common/metrics_overlay.keys").push();
}

void update() {
    // Figures that change every tick cannot be read.
    const int ticksBetweenReadings = 8;
    if (panel.isVisible && ++ticksShown % ticksBetweenReadings == 0) showFigures();
}

void toggle() {
    panel.setVisible(!panel.isVisible);
    panel.raise();
    showFigures();
}

void showFigures() {
    gui::get("CommonFrameRate").setText(text::fixed(stats::frameRate(), 0));
    gui::get("CommonRoundTrip").setText(text::fixed(stats::roundTrip() * 1000, 0));
    gui::get("CommonTraffic").setText(kilobytes(stats::bytesIn()) + " / " + kilobytes(stats::bytesOut()));
    gui::get("CommonGhosts").setText(stats::drawnCount() + " / " + stats::ghostCount());
    gui::get("CommonParticles").setText("" + stats::particleCount());
}

string kilobytes(double bytes) {
    return text::fixed(bytes / 1000, 1);
}

}
