/* A bestiary's list of gear: "mwk short sword, short bow with 20 arrows, 3d6 gp". */
#pragma once

#include "rules/dice.h"

enum {
    PLUS_MAX = 5, /* of the arms that can be made */
    ENHANCEMENT_MAX = 20,
};

typedef struct {
    const char *name;  /* as written, without its count: "+1 flaming longsword" */
    const char *thing; /* the same, without its quality and size: "flaming longsword" */
    Dice quantity;
    bool masterwork;
    int enhancement;
} GearEntry;

typedef LIST(GearEntry) GearList;

/* Leaves out what names no thing, such as "other treasure". Takes NULL. */
GearList gear_list_parse(Arena *arena, const char *text);

/* The gear in the brackets of a treasure entry, "NPC gear (dagger, other treasure)", or NULL. */
const char *gear_in_treasure(Arena *arena, const char *treasure);

/* What a masterwork or magic weapon, armor or shield costs more than a plain one. */
int64_t quality_price_cp(bool weapon, bool masterwork, int enhancement);

/* A weapon's or armor's weight at another size than Medium. */
double weight_at_size(double medium_lb, int size);
