// Every key and every datablock in keep.mis.

const string allKeys =
    "acceleration accented additive ammo angle animation animation[walk] arc attackSpeed blockChance bounce class "
    "color colorKey cooldownMS count damage damageRadius damageScale damageScale[fire] damageType decimal drag "
    "emitter endColor endSize energyCost energyRegen escaped explosion file fireAnimation fireEffect flipX flipY "
    "forwardsToGroup frameSize framesPerSecond framesPerSecond[walk] friction gravity healthRegen hidden hitChance "
    "hitEffect image impulse invulnerable isLooping label leastPixels lifetimeMS loot mask mass maxEnergy maxHealth "
    "maxSpeed motto moveTolerance muzzleVelocity no offset orientation pair particles pitchVariance points "
    "polyhedron position projectile radius range rate receivesCollisions region repeated rotation rounds row scale "
    "scopeAlways scopeRadius sendsCollisions seqNum shader shake shakeMS shakeRange shape sharedFields size slot[2] "
    "slot[left] smooth solid solidSymbols sound speed spins spread sprite sprites stamps stateEffect[1] "
    "stateFire[1] stateName[0] stateName[1] stateName[2] stateSequence[1] stateTimeoutValue[1] "
    "stateTransitionOnAmmo[2] stateTransitionOnNoAmmo[0] stateTransitionOnTimeout[1] "
    "stateTransitionOnTriggerDown[0] stateTransitionOnTriggerUp[2] stateWaitForTimeout[1] strength symbols team "
    "tickPeriodMS tileColors tileCosts tileSize tint transpose variance velocity volume weapon whole windupMS word "
    "worth yes";

const string allDatablocks =
    "Ledger Round Post Room Crate Coin Knight Ghoul FastGhoul Arrow Flagstones Stain Bow Claw Figure Banner Sparks "
    "Burst Hum";
