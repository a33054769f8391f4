#include "rules/generate/npc_kit.h"

#define LIGHT_ARMORS "Chain shirt; Studded leather; Leather"
#define MEDIUM_ARMORS "Breastplate; Scale mail; " LIGHT_ARMORS
#define HEAVY_ARMORS "Full plate; Banded mail; " MEDIUM_ARMORS
#define MARTIAL_WEAPONS "Longsword; Battleaxe; Warhammer; Flail; Scimitar"
#define GREAT_WEAPONS "Greatsword; Greataxe; Falchion"

typedef struct {
    const char *class;
    const char *one_handed; /* to choose among */
    const char *two_handed; /* the same, for those who would rather not carry a shield */
    const char *missile;
    const char *armors;
    const char *shield;
    const char *tools;
} Training;

static const Training trainings[] = {
    {"fighter", MARTIAL_WEAPONS, GREAT_WEAPONS, "Longbow, composite", HEAVY_ARMORS,
     "Shield, heavy steel", NULL},
    {"cleric", "Mace, heavy; Morningstar", NULL, "Crossbow, light", MEDIUM_ARMORS,
     "Shield, heavy wooden", "Holy symbol, silver; Healer's kit"},
    {"sorcerer", "Dagger", NULL, "Crossbow, light", NULL, NULL, NULL},
    {"adept", "Mace, light; Sickle", NULL, "Sling", NULL, NULL, "Holy symbol, wooden"},
    {"aristocrat", "Rapier; Longsword", NULL, "Longbow", MEDIUM_ARMORS, NULL, "Signet ring"},
    {"barbarian", "Battleaxe", GREAT_WEAPONS, "Longbow, composite", MEDIUM_ARMORS,
     "Shield, heavy wooden", NULL},
    {"bard", "Rapier", NULL, "Shortbow", LIGHT_ARMORS, "Buckler", "Musical instrument, common"},
    {"commoner", "Club; Sickle", NULL, "Sling", NULL, NULL, NULL},
    {"druid", "Scimitar; Sickle", NULL, "Sling", "Hide; Leather", "Shield, heavy wooden",
     "Holly and mistletoe"},
    {"expert", "Dagger; Mace, light", NULL, "Crossbow, light", "Studded leather; Leather", NULL,
     "Artisan's tools"},
    {"monk", NULL, NULL, "Sling", NULL, NULL, NULL},
    {"paladin", MARTIAL_WEAPONS, GREAT_WEAPONS, "Longbow, composite", HEAVY_ARMORS,
     "Shield, heavy steel", "Holy symbol, silver"},
    {"ranger", "Longsword; Scimitar; Battleaxe", NULL, "Longbow, composite", MEDIUM_ARMORS, NULL,
     NULL},
    {"rogue", "Rapier; Sword, short", NULL, "Shortbow", "Studded leather; Leather", NULL,
     "Thieves' tools"},
    {"wizard", "Dagger", NULL, "Crossbow, light", NULL, NULL, "Spell component pouch"},
};

/* Any other class is trained as one of the first three, by how well it fights. */
static const Training *training_of(const ClassRule *class)
{
    enum {
        TELLING_LEVEL = 4 /* where the three rates of BAB give 4, 3 and 2 */
    };
    for (size_t i = 0; i < COUNT_OF(trainings); i++) {
        if (text_equal_nocase(trainings[i].class, class->name)) {
            return &trainings[i];
        }
    }
    return &trainings[clamp_int(TELLING_LEVEL - class->levels[TELLING_LEVEL].bab, 0, 2)];
}

static const char *any_of(Arena *arena, const char *choices, Random *random)
{
    TextList list = text_split(arena, choices, ";");
    return list.count ? list.items[random_below(random, (int)list.count)] : NULL;
}

static const char *ammunition_for(const char *missile)
{
    if (text_starts_with(missile, "Crossbow")) {
        return "Bolt";
    }
    return text_equal(missile, "Sling") ? "Sling bullet" : "Arrow";
}

static const char *booster_of(Ability score)
{
    static const char *const boosters[ABILITY_COUNT] = {
        "Belt of giant strength",      "Belt of incredible dexterity",
        "Belt of mighty constitution", "Headband of vast intelligence",
        "Headband of inspired wisdom", "Headband of alluring charisma"};
    return boosters[score];
}

static const char *consumables_of(const ClassRule *class, NpcRole role)
{
#define CURES \
    "Potion of cure serious wounds; Potion of cure moderate wounds; Potion of cure light wounds"
    bool casts = class->levels[1].spell_levels > 0;
    if (casts && role == ROLE_ARCANE) {
        return "Wand of scorching ray; Wand of magic missile; Scroll of fireball; " CURES;
    }
    return casts && role == ROLE_DIVINE ? "Wand of cure light wounds; Scroll of bless; " CURES
                                        : CURES;
}

Kit npc_kit(Arena *arena, const ClassRule *class, NpcRole role, Random *random)
{
    const Training *training = training_of(class);
    bool shoots = role == ROLE_RANGED;
    bool uses_both_hands = role == ROLE_MELEE && training->two_handed && random_below(random, 2);
    bool travels_light = training->armors && role != ROLE_MELEE && role != ROLE_DIVINE &&
                         text_ends_with(training->armors, LIGHT_ARMORS);
    const char *blade =
        any_of(arena, uses_both_hands ? training->two_handed : training->one_handed, random);
    return (Kit){
        .weapon = shoots ? training->missile : blade,
        .sidearm = shoots ? blade : training->missile,
        .ammunition = ammunition_for(training->missile),
        .armors = text_split(arena, travels_light ? LIGHT_ARMORS : training->armors, ";"),
        .shield = shoots || uses_both_hands ? NULL : training->shield,
        .booster = booster_of(npc_key_score(class, role)),
        .consumables = text_split(arena, consumables_of(class, role), ";"),
        .tools = text_split(arena, training->tools, ";"),
    };
}
