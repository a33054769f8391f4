/* Attacks with weapons. */
#pragma once

#include "combat/rule_set.h"

enum {
    EVERY_SWING = INT32_MAX
};

typedef struct {
    Fighter *attacker;
    Fighter *target;
    const Volley *volley;
    int swings; /* at most */
    int bonus;  /* for a charge, higher ground and the like */
    bool flanking;
    bool moves_on;           /* to another foe when this one falls */
    const Power *rider;      /* on the first hit; may be NULL */
    bool is_rolled_at_table; /* then each roll is one plain blow, and opens no combo */

    bool has_opened; /* its combo */
    int absorbed;    /* of its last hit */
} Assault;

/* It is used up as it goes. */
void assault_make(Fight *fight, Assault *assault);

/* One swing of it, with this very weapon. */
Landing assault_swing(Fight *fight, Assault *assault, const Weapon *weapon, int bonus);

/* A sure critical hit on the helpless, and then a Fortitude save against death. */
void coup_de_grace(Fight *fight, Fighter *attacker, Fighter *target, const Weapon *planned);

/* Any attack shows one who was made invisible by an ability. */
void fighter_reveal(Fight *fight, Fighter *fighter);
