#include "creatures.h"

#include "base/scan.h"
#include "rules/rating.h"

#include <stdlib.h>

#define ARMOR(title, class, bonus, cap, penalty, pounds)                                 \
    {                                                                                    \
        .name = (title), .armor = true, .armor_weight = (class), .armor_bonus = (bonus), \
        .max_dex = (cap), .check_penalty = (penalty), .weight_lb = (pounds)              \
    }

#define SHIELD(title, bonus, cap, penalty, pounds)                                 \
    {                                                                              \
        .name = (title), .shield = true, .armor_bonus = (bonus), .max_dex = (cap), \
        .check_penalty = (penalty), .weight_lb = (pounds)                          \
    }

#define WEAPON(title, dice, threat, ...)                                         \
    {                                                                            \
        .name = (title), .weapon = true, .damage = (dice), .critical = (threat), \
        .max_dex = NO_DEX_CAP, .size = -1, __VA_ARGS__                           \
    }

static const Carried armory[] = {
    ARMOR("Leather", ARMOR_LIGHT, 2, 6, 0, 15),
    ARMOR("Studded leather", ARMOR_LIGHT, 3, 5, -1, 20),
    ARMOR("Chain shirt", ARMOR_LIGHT, 4, 4, -2, 25),
    ARMOR("Breastplate", ARMOR_MEDIUM, 6, 3, -4, 30),
    ARMOR("Half-plate", ARMOR_HEAVY, 8, 0, -7, 50),
    ARMOR("Full plate", ARMOR_HEAVY, 9, 1, -6, 50),
    SHIELD("Buckler", 1, NO_DEX_CAP, -1, 5),
    SHIELD("Shield, heavy wooden", 2, NO_DEX_CAP, -2, 10),
    SHIELD("Shield, tower", 4, 2, -10, 45),
    WEAPON("Dagger", "1d4", "19-20", .light = true, .range_ft = 10, .weapon_group = "light blades"),
    WEAPON("Sword, short", "1d6", "19-20", .light = true, .weapon_group = "light blades"),
    WEAPON("Kama", "1d6", "x2", .light = true, .special = "monk; trip"),
    WEAPON("Longsword", "1d8", "19-20", .weapon_group = "heavy blades"),
    WEAPON("Battleaxe", "1d8", "x3", .weapon_group = "axes"),
    WEAPON("Rapier", "1d6", "18-20", .special = "finesse"),
    WEAPON("Guisarme", "2d4", "x3", .two_handed = true),
    WEAPON("Flail, heavy", "1d10", "19-20", .two_handed = true),
    WEAPON("Curve blade, elven", "1d10", "18-20", .two_handed = true, .special = "finesse"),
    WEAPON("Spear", "1d8", "x3", .two_handed = true, .range_ft = 20),
    WEAPON("Hammer, gnome hooked", "1d8", "x3", .two_handed = true, .second_damage = "1d6",
           .second_critical = "x4"),
    WEAPON("Javelin", "1d6", "x2", .use = WEAPON_THROWN, .range_ft = 30),
    WEAPON("Shuriken", "1d2", "x2", .use = WEAPON_THROWN, .range_ft = 10),
    WEAPON("Net", NULL, NULL, .use = WEAPON_THROWN, .special = "touch"),
    WEAPON("Longbow", "1d8", "x3", .use = WEAPON_BOW, .weapon_group = "bows"),
    WEAPON("Longbow, composite", "1d8", "x3", .use = WEAPON_COMPOSITE_BOW),
    WEAPON("Crossbow, light", "1d8", "19-20", .use = WEAPON_CROSSBOW),
};

/* A mistake in a test itself. */
static _Noreturn void lacks(const char *name)
{
    print_error("the fixture has no \"%s\"\n", name);
    abort();
}

static const ClassRule *class_named(const char *name)
{
    for (size_t i = 0; i < rules->classes.count; i++) {
        if (text_equal_nocase(rules->classes.items[i].name, name)) {
            return &rules->classes.items[i];
        }
    }
    lacks(name);
}

void add_classes(Creature *creature, const char *classes)
{
    TextList words = text_split(arena, classes, " /");
    for (size_t i = 0; i + 1 < words.count; i += 2) {
        ClassLevels levels = {.rule = class_named(words.items[i])};
        assert_true(scan_count(&words.items[i + 1], &levels.level));
        LIST_PUSH(arena, &creature->classes, levels);
    }
}

static Creature with_scores(int size, const char *scores)
{
    Creature creature = {.size = size};
    for (int i = 0; i < ABILITY_COUNT; i++) {
        creature.scores[i] = (Score){.present = !scan_text(&scores, "-"), .value = 10};
        if (creature.scores[i].present) {
            scan_count(&scores, &creature.scores[i].value);
        }
    }
    return creature;
}

Creature person(const char *race, const char *classes, const char *scores)
{
    for (size_t i = 0; i < rules->races.count; i++) {
        if (text_equal(rules->races.items[i].name, race)) {
            Creature creature = with_scores(rules->races.items[i].size, scores);
            creature.race = &rules->races.items[i];
            add_classes(&creature, classes);
            return creature;
        }
    }
    lacks(race);
}

Creature monster(const char *type, int size, const char *hit_dice, const char *scores)
{
    for (size_t i = 0; i < rules->types.count; i++) {
        if (text_equal(rules->types.items[i].name, type)) {
            Creature creature = with_scores(size, scores);
            creature.type = &rules->types.items[i];
            assert_true(hit_dice_parse(hit_dice, &creature.racial_dice));
            return creature;
        }
    }
    lacks(type);
}

Carried *give(Creature *creature, const char *name, Carriage place)
{
    for (size_t i = 0; i < COUNT_OF(armory); i++) {
        if (text_equal(armory[i].name, name)) {
            Carried item = armory[i];
            item.base_name = name;
            item.place = place;
            LIST_PUSH(arena, &creature->carried, item);
            return &creature->carried.items[creature->carried.count - 1];
        }
    }
    lacks(name);
}

void wear_charm(Creature *creature, const char *name, const char *bonuses)
{
    Carried charm = {.name = name, .place = PLACE_WORN, .bonuses = bonuses, .max_dex = NO_DEX_CAP};
    LIST_PUSH(arena, &creature->carried, charm);
}

void load_with(Creature *creature, double pounds)
{
    LIST_PUSH(arena, &creature->carried, (Carried){.name = "Sand", .weight_lb = pounds});
}

static void assert_add_up(const Sum *sums, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int total = 0;
        for (size_t j = 0; j < sums[i].terms.count; j++) {
            total += sums[i].terms.items[j].amount;
        }
        assert_int_equal(total, sums[i].total);
    }
}

Sheet sheet_of(const Creature *creature)
{
    Sheet sheet = sheet_derive(arena, rules, creature);
    assert_add_up(sheet.stats, STAT_COUNT);
    assert_add_up(sheet.score_sums, ABILITY_COUNT);
    assert_add_up(&sheet.check_penalty, 1);
    return sheet;
}

int stat_total(const Creature *creature, Stat stat)
{
    return sheet_of(creature).stats[stat].total;
}

const char *explained(const Creature *creature, Stat stat)
{
    Sheet sheet = sheet_of(creature);
    return sum_explain(arena, &sheet.stats[stat]);
}

static const char *totals(const Creature *creature, Stat first, Stat last)
{
    Sheet sheet = sheet_of(creature);
    Buffer text = {.arena = arena};
    for (Stat stat = first; stat <= last; stat++) {
        buffer_separate(&text, "/");
        buffer_format(&text, "%d", sheet.stats[stat].total);
    }
    return buffer_text(&text);
}

const char *armor_classes(const Creature *creature)
{
    return totals(creature, STAT_AC, STAT_AC_FLAT_TOUCH);
}

const char *saves(const Creature *creature)
{
    return totals(creature, STAT_FORT, STAT_WILL);
}

const char *maneuvers(const Creature *creature)
{
    return totals(creature, STAT_CMB, STAT_CMD);
}

const char *melee(const Creature *creature)
{
    return sheet_of(creature).lines[LINE_MELEE].text;
}

const char *ranged(const Creature *creature)
{
    return sheet_of(creature).lines[LINE_RANGED].text;
}

const char *rating(const Creature *creature)
{
    Sheet sheet = sheet_of(creature);
    return sheet.has_cr ? rating_format(arena, sheet.cr) : NULL;
}
