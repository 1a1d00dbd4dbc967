// Every allowance that the tests make. README.md explains them under "What is graded".

const double reactionSeconds = 0.5;  // How long a monster may take to notice anything.
const double spareSeconds = 1.5;     // Added to the time that a walk takes at full speed.
const double rangeSlack = 0.05;      // Metres either side of attackRange in which it may hit or not.
const double cooldownSlack = 0.04;   // Seconds by which a hit may be early: a little over a tick.
const double damageSlack = 0.001;
const double chaseSlack = 0.5;       // Metres beyond attackRange in which it may move as it likes.
const double tieSlack = 1;           // Metres by which a player may be farther than the nearest, and still be chased.
const double leastClosingShare = 0.5; // Of maxSpeed: moving toward something at less than this does not count.
const double homeRadius = 0.5;       // Metres.
const double settleSeconds = 1;      // Added to attackCooldown, for last timers to run out before idling is measured.
const double idleSeconds = 60;       // For which it is measured.
