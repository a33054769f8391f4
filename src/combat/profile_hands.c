/* What maneuvers need to know of a creature's hands and wits. */
#include "combat/profile.h"

#include "rules/name.h"

#include <string.h>

static Weapon fists_of(const Profile *profile)
{
    Dice dice = dice_resize((Dice){1, 3, 0}, SIZE_MEDIUM, profile->size);
    return (Weapon){.name = "unarmed strike",
                    .count = 1,
                    .bonuses = &profile->plain_bonuses[LINE_MELEE][0],
                    .bonus_count = 1,
                    .deals_damage = true,
                    .damage = dice_add_damage(dice, profile->numbers.modifiers[STR]),
                    .harm = HARM_NONLETHAL,
                    .critical = critical_ordinary,
                    .strength_halves = 2,
                    .qualities = QUALITY_BLUDGEONING | profile->traits.qualities,
                    .grip = GRIP_FISTS};
}

/* As its attack lines name it, or NULL if they do not. */
static const char *weapon_in_hand(const Profile *profile)
{
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        const Armament *arms = &profile->arms[line];
        for (size_t i = 0; i < arms->volleys.count; i++) {
            const Volley *volley = &arms->volleys.items[i];
            if (volley->count > 0 && volley->items[0].is_in_hand) {
                return volley->items[0].name;
            }
        }
    }
    return NULL;
}

/* A stat block may name a weapon that is no item. */
static void note_what_it_holds(Arena *arena, const Creature *creature, Profile *profile)
{
    const Volley *best = profile->arms[LINE_MELEE].best;
    bool is_armed = best && best->items[0].grip == GRIP_HELD;
    profile->holding = is_armed ? best->items[0].name : NULL;
    profile->has_hands |= is_armed;
    for (size_t i = 0; i < creature->carried.count; i++) {
        const Carried *item = &creature->carried.items[i];
        profile->fills_off_hand |= item->place == PLACE_OFF_HAND;
        if (item->place == PLACE_MAIN_HAND) {
            const char *weapon = weapon_in_hand(profile);
            profile->holding =
                weapon ? weapon : name_in_a_sentence(arena, item->name, item->base_name);
        }
        if (item->place == PLACE_MAIN_HAND && item->is_soulbound) {
            profile->holding = NULL;
        }
    }
}

void profile_give_hands(Arena *arena, const ProfileSource *source, const Sheet *sheet,
                        Profile *profile)
{
    const Creature *creature = source->creature;
    Score wits = profile->scores[INT];
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        profile->plain_bonuses[line][0] = sheet->lines[line].basis.attack;
        profile->plain_bonuses[line][1] = sheet->lines[line].basis.attack + IMPROVISED_PENALTY;
    }
    profile->fists = fists_of(profile);
    profile->is_humanoid = creature->type ? strstr(creature->type->name, "humanoid") != NULL
                                          : creature->classes.count > 0;
    profile->has_hands = profile->is_humanoid;
    profile->is_mindless = !wits.present || (profile->traits.immune & THREAT(THREAT_MIND));
    profile->speaks = wits.present && wits.value > ANIMAL_INTELLIGENCE;
    note_what_it_holds(arena, creature, profile);
}
