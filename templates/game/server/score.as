// The score, and winning.

int score;
int coinsLeft;

void resetScore() {
    score = 0;
    coinsLeft = sim::findAll("GoldCoin").length();
    showScore();
}

void scoreCoin(int value) {
    score += value;
    coinsLeft--;
    showScore();
    if (coinsLeft == 0) draw::caption("You have every coin, and " + score + " points. R starts again.");
}

void scoreCatch(int penalty) {
    if (coinsLeft == 0) return;
    score -= penalty;
    showScore();
    draw::note("Caught! You lose " + penalty + " points.");
}

void showScore() {
    draw::readout("Score", "" + score);
    draw::readout("Coins left", "" + coinsLeft);
}
