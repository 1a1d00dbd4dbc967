// A player with no person. It has the ghosts, the menus and the buttons, as a person does, and nothing more.

#include "bot/fighter.as"
#include "bot/outfitter.as"

bot::Outfitter outfitter;
bot::Fighter fighter;

void onBotTick() {
    if (!net::isInGame()) return;
    ghosts::Ghost@ hero = ghosts::own();
    if (hero is null) outfitter.update();
    if (hero is null || hero.isDead || scene::boss().isDead) fighter.rest();
    else fighter.update(hero);
}
