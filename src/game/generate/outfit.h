/* A monster's listed gear, as equipped items. It is planned once and given to each copy. */
#pragma once

#include "game/generate/catalogue.h"

typedef struct {
    Record *item; /* unsaved, with its slot chosen */
    Dice quantity;
} OutfitPiece;

typedef LIST(OutfitPiece) Outfit;

/* Needs work->rules. */
bool outfit_plan(Work *work, const Record *monster, Outfit *outfit);

/* The last step of that: gives arms the wearer's size, and chooses what is worn and held. */
bool outfit_arrange(Work *work, Outfit *outfit, const Record *wearer);

/* Unsaved items, with their quantities rolled. */
RecordList outfit_items(Arena *arena, const Outfit *outfit, Random *random);
/* Saves those, in the hands of a character that has been saved. */
bool outfit_give(Work *work, RecordList items, const Record *character);

/* Printed scores include a belt or headband. This takes it out of the character's own. */
void outfit_discount_scores(Work *work, const Outfit *outfit, Record *character);
