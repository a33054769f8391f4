/* What an inventory form offers to choose from. `search` is words that a name must all hold. */
#pragma once

#include "game/stock.h"

/* Carriable items that the actor does not have, the nearest first. */
bool offer_items(Work *work, const Stock *stock, const char *search, ValueList *ids);

/* Carriable entries of the catalogue. */
bool offer_gear(Work *work, const char *search, ValueList *ids);

/* Everybody else, those who stand beside the actor first. */
bool offer_people(Work *work, const Stock *stock, const char *search, ValueList *ids);

/* The actor's containers and those lying beside it, as handles with their names. */
bool offer_containers(Work *work, const Stock *stock, const Stack *item, ValueList *handles);
