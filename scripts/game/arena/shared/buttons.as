// The buttons of a Move, as client/controls.keys numbers them. 0 to 3 are the triggers of weapons.
enum Button { ATTACK_BUTTON = 0, ROLL_BUTTON = 4, ABILITY_BUTTON = 5 }
