// Tells torchlight.frag where the lights are, and how badly the hero is hurt.

namespace lighting {

const double viewHeight = 14;
const int torchCount = 6; // As in the shader.

double lastHealth;
double hurt;

void install() {
    camera::setHeight(viewHeight);
    camera::setUniform("viewHeight", viewHeight);
    camera::setBackground(draw::Color(0.02, 0.02, 0.04));
    camera::setShader("client/torchlight.frag");
}

void update(ghosts::Ghost@ hero) {
    array<ghosts::Ghost@>@ torches = ghosts::findAll("Torch");
    torches.sort(function(a, b) {
        return a.position.distanceTo(camera::center()) < b.position.distanceTo(camera::center());
    });
    for (int i = 0; i < min(torchCount, torches.length()); i++) {
        camera::setUniform("torches[" + i + "]", torches[i].position - camera::center());
    }

    hurt *= 0.88;
    if (hero !is null) {
        if (hero.health < lastHealth) hurt = 1;
        if (hero.health < 0.3 * hero.maxHealth) hurt = max(hurt, 0.45 + 0.15 * sin(5 * app::time()));
        lastHealth = hero.health;
    }
    camera::setUniform("hurt", hurt);
}

}
