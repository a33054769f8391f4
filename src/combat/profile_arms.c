/* From a creature's attack lines to weapons that a fight can swing. */
#include "combat/profile.h"

#include "base/scan.h"
#include "rules/name.h"

#include <string.h>

enum {
    USUAL_INCREMENT_FT = 30,
    THROWN_INCREMENTS = 5,
    SHOT_INCREMENTS = 10,
    SWINGS_MAX = 100, /* of one weapon; more is a slip of the keyboard */
};

typedef struct {
    Arena *arena;
    const Rulebook *rules;
    const ProfileSource *source;
    const Sheet *sheet;
    Profile *profile;
} Armory;

static const KnownWeapon natural_weapons[] = {
    {"bite", "BPS", 0, false}, {"claw", "BS", 0, false}, {"gore", "P", 0, false},
    {"horn", "P", 0, false},   {"sting", "P", 0, false}, {"talon", "S", 0, false},
    {"rock", "B", 120, true},
};

static KnownWeapon longest_match(const char *key, const KnownWeapon *weapons, size_t count,
                                 KnownWeapon best)
{
    for (size_t i = 0; i < count; i++) {
        if (strlen(weapons[i].key) > strlen(best.key) && strstr(key, weapons[i].key)) {
            best = weapons[i];
        }
    }
    return best;
}

/* What it carries comes first, then the catalogue. Any other limb or lump bludgeons. */
static KnownWeapon recognise(const Armory *armory, const Attack *attack, const Carried **carried)
{
    const char *key = name_key(armory->arena, attack->name);
    const Rulebook *rules = armory->rules;
    KnownWeapon known = longest_match(key, rules->weapons.items, rules->weapons.count,
                                      (KnownWeapon){"", "B", 0, false});
    known = longest_match(key, natural_weapons, COUNT_OF(natural_weapons), known);
    const Creature *creature = armory->source->creature;
    for (size_t i = 0; i < creature->carried.count; i++) {
        const Carried *item = &creature->carried.items[i];
        const char *own =
            item->weapon ? name_key(armory->arena, name_without_plus(armory->arena, item->name))
                         : "";
        if (*own && strlen(own) >= strlen(known.key) && strstr(key, own)) {
            known = (KnownWeapon){own, text_or(item->damage_type, known.damage_type),
                                  item->range_ft, item->use <= WEAPON_THROWN};
            *carried = item;
        }
    }
    return known;
}

static Grip grip_of(const Armory *armory, const Attack *attack, KnownWeapon known)
{
    const char *key = name_key(armory->arena, attack->name);
    if (strstr(key, "unarmed") || strstr(key, "fist") || strstr(key, "punch") ||
        text_equal(key, "flurryofblows")) {
        return strstr(key, "dagger") ? GRIP_HELD : GRIP_FISTS;
    }
    bool is_a_limb = !*known.key;
    for (size_t i = 0; i < COUNT_OF(natural_weapons); i++) {
        is_a_limb |= text_equal(known.key, natural_weapons[i].key);
    }
    return is_a_limb ? GRIP_NATURAL : GRIP_HELD;
}

static unsigned qualities_of_type(const char *damage_type)
{
    const char *type = text_or(damage_type, "B");
    return qualities_named(type) | (strchr(type, 'B') ? QUALITY_BLUDGEONING : 0U) |
           (strchr(type, 'P') ? QUALITY_PIERCING : 0U) |
           (strchr(type, 'S') ? QUALITY_SLASHING : 0U);
}

/* A grab has none to give, and nor has what does nothing until after the fight. */
static bool needs_figures(const Power *power)
{
    const AbilityRule *ability = power->ability;
    return ability->hidden && (dice_given(power->damage) ||
                               (ability->save != SAVE_MANEUVER && ability_lingers(ability)));
}

/* The creature's own figures for it count, where the attack line gives none. */
static void add_rider(const Armory *armory, const Grant *grant, Weapon *weapon)
{
    Profile *profile = armory->profile;
    for (size_t i = 0; !grant_has_figures(grant) && i < profile->powers.list.count; i++) {
        const Power *own = &profile->powers.list.items[i];
        if (own->ability == grant->ability && !own->ability->basic) {
            LIST_PUSH(armory->arena, &weapon->riders, *own);
            return;
        }
    }
    Power power = power_of(armory->arena, grant, (Wielder){profile->level, profile->scores});
    LIST_PUSH(armory->arena, &weapon->riders, power);
    if (!grant_has_figures(grant) && needs_figures(&power)) {
        profile_note_gap(armory->arena, profile,
                         text_format(armory->arena, "%s has no figures, and is taken as %s",
                                     text_lower(armory->arena, grant->ability->name),
                                     power_summary(armory->arena, &power)));
    }
}

static bool read_extra_dice(const Armory *armory, const char *at, Weapon *weapon)
{
    ExtraDamage extra = {.harm = HARM_UNTYPED};
    Grant grant;
    if (!dice_scan(&at, &extra.dice)) {
        return false;
    }
    if (scan_word(&at, "bleed") && grant_read(armory->arena, armory->rules, "bleed", &grant)) {
        grant.damage = extra.dice;
        add_rider(armory, &grant, weapon);
        return true;
    }
    harm_scan(&at, &extra.harm);
    LIST_PUSH(armory->arena, &weapon->extras, extra);
    if (!scan_end(&at)) {
        profile_note_gap(armory->arena, armory->profile,
                         text_format(armory->arena, "%s, beyond its %s damage",
                                     text_trim(armory->arena, at),
                                     dice_format(armory->arena, extra.dice)));
    }
    return true;
}

static void read_extra(const Armory *armory, const char *part, Weapon *weapon)
{
    Grant grant;
    Harm harm = HARM_PHYSICAL;
    const char *at = part;
    if (read_extra_dice(armory, part, weapon)) {
        return;
    }
    if (grant_read(armory->arena, armory->rules, part, &grant) && !grant.withheld) {
        add_rider(armory, &grant, weapon);
    } else if (weapon->deals_damage && harm_scan(&at, &harm) && scan_end(&at) &&
               !harm_helps(harm)) {
        weapon->harm = harm;
    } else if (qualities_named(part) && !strchr(part, ' ')) {
        weapon->qualities |= qualities_named(part);
    } else {
        profile_note_gap(armory->arena, armory->profile, part);
    }
}

static void read_extras(const Armory *armory, const char *extra, Weapon *weapon)
{
    /* A DC belongs to what it follows. */
    static const char *const respellings[][2] = {
        {" and ", ","}, {" plus ", ","}, {"; DC ", " DC "}, {", DC ", " DC "}};
    const char *text = text_or(extra, "");
    for (size_t i = 0; i < COUNT_OF(respellings); i++) {
        text = text_replace(armory->arena, text, respellings[i][0], respellings[i][1]);
    }
    TextList parts = text_split(armory->arena, text, ",;");
    for (size_t i = 0; i < parts.count; i++) {
        read_extra(armory, parts.items[i], weapon);
    }
}

/* Only a swarm goes without a roll. Any other attack that lacks its bonus was misprinted. */
static void supply_bonus(const Armory *armory, Weapon *weapon)
{
    int *bonus = ARENA_NEW(armory->arena, int);
    *bonus = armory->sheet->lines[weapon->line].basis.attack;
    weapon->bonuses = bonus;
    weapon->bonus_count = 1;
    weapon->never_misses = armory->profile->traits.swarm || has_word(weapon->name, "swarm") ||
                           has_word(weapon->name, "troop") || has_word(weapon->name, "horde");
    if (!weapon->never_misses) {
        profile_note_gap(armory->arena, armory->profile,
                         text_format(armory->arena, "%s has no attack bonus, and is taken as %+d",
                                     weapon->name, *bonus));
    } else if (!weapon->deals_damage) {
        profile_note_gap(armory->arena, armory->profile,
                         text_format(armory->arena, "%s has no damage dice", weapon->name));
    }
}

static Weapon weapon_of(const Armory *armory, const Attack *attack, Line line)
{
    const Carried *item = NULL;
    KnownWeapon known = recognise(armory, attack, &item);
    unsigned qualities = item ? qualities_named(item->special) : 0;
    int increment = known.range_ft > 0 ? known.range_ft : USUAL_INCREMENT_FT;
    Weapon weapon = {
        .name = attack->name,
        .line = line,
        .count = min_int(attack->count, SWINGS_MAX),
        .bonuses = attack->bonuses,
        .bonus_count = attack->bonus_count,
        .touch = attack->touch,
        .deals_damage = attack->deals_damage,
        .damage = attack->damage,
        .critical = attack->critical,
        .strength_halves = attack_strength_halves(armory->arena, attack, line == LINE_RANGED,
                                                  armory->sheet->lines[line].basis),
        .qualities = qualities | qualities_of_type(known.damage_type) |
                     qualities_named(attack->name) |
                     qualities_of_enhancement(attack_enhancement(attack)) |
                     armory->profile->traits.qualities,
        .increment_ft = increment,
        .range_ft = increment * (known.is_thrown ? THROWN_INCREMENTS : SHOT_INCREMENTS),
        .grip = grip_of(armory, attack, known),
        .is_in_hand = item && item->place == PLACE_MAIN_HAND,
        .is_in_off_hand = item && item->place == PLACE_OFF_HAND && attack->count == 1,
        .item_id = item ? item->id : 0,
        .key = known.key,
    };
    if (attack->bonus_count == 0) {
        supply_bonus(armory, &weapon);
    }
    read_extras(armory, attack->extra, &weapon);
    return weapon;
}

static double threat_of(const Volley *volley, int level)
{
    int ac = 12 + level;
    double threat = 0;
    for (size_t i = 0; i < volley->count; i++) {
        const Weapon *weapon = &volley->items[i];
        double damage = weapon->deals_damage ? dice_mean(weapon->damage) : 0;
        for (size_t j = 0; j < weapon->extras.count; j++) {
            damage += dice_mean(weapon->extras.items[j].dice);
        }
        for (int j = 0; j < weapon->bonus_count; j++) {
            double hit = weapon->never_misses
                             ? 1
                             : chance_to_reach(weapon->bonuses[j], weapon->touch ? 12 : ac);
            threat += weapon->count * hit * (damage > 1 ? damage : 1);
        }
    }
    return threat;
}

static void arm_line(const Armory *armory, Line line)
{
    Armament *arms = &armory->profile->arms[line];
    RoutineList routines = armory->sheet->lines[line].routines;
    for (size_t i = 0; i < routines.count; i++) {
        Volley volley = {0};
        for (size_t j = 0; j < routines.items[i].count; j++) {
            LIST_PUSH(armory->arena, &volley, weapon_of(armory, &routines.items[i].items[j], line));
        }
        LIST_PUSH(armory->arena, &arms->volleys, volley);
    }
    for (size_t i = 0; i < arms->volleys.count; i++) {
        double threat = threat_of(&arms->volleys.items[i], armory->profile->level);
        if (!arms->best || threat > arms->threat) {
            arms->best = &arms->volleys.items[i];
            arms->threat = threat;
        }
    }
}

/* The crawler rules know no weapons: everybody has one blow a turn. */
static void arm_crawler(const Armory *armory, Line line)
{
    static const int no_bonus = 0;
    Armament *arms = &armory->profile->arms[line];
    int mean = armory->profile->crawler[CRAWLER_ATTACK] / 4 + 4;
    Weapon blow = {.name = line == LINE_MELEE ? "blow" : "shot",
                   .line = line,
                   .count = 1,
                   .bonuses = &no_bonus,
                   .bonus_count = 1,
                   .deals_damage = true,
                   .damage = {.modifier = mean},
                   .harm = HARM_UNTYPED,
                   .qualities = QUALITY_MAGIC,
                   .increment_ft = USUAL_INCREMENT_FT,
                   .range_ft = USUAL_INCREMENT_FT * SHOT_INCREMENTS};
    if (line == LINE_MELEE || armory->sheet->lines[line].routines.count > 0) {
        LIST_PUSH(armory->arena, &arms->volleys, (Volley){0});
        LIST_PUSH(armory->arena, &arms->volleys.items[0], blow);
        arms->best = &arms->volleys.items[0];
        arms->threat = mean / 2.0;
    }
    RoutineList routines = armory->sheet->lines[line].routines;
    for (size_t i = 0; routines.count > 0 && i < routines.items[0].count; i++) {
        if (routines.items[0].items[i].extra) {
            profile_note_gap(armory->arena, armory->profile, routines.items[0].items[i].extra);
        }
    }
}

static bool volley_carries(const Volley *volley, const AbilityRule *ability)
{
    for (size_t i = 0; i < volley->count; i++) {
        for (size_t j = 0; j < volley->items[i].riders.count; j++) {
            if (volley->items[i].riders.items[j].ability == ability) {
                return true;
            }
        }
    }
    return false;
}

static bool is_on_an_attack(const Profile *profile, const AbilityRule *ability)
{
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        const Armament *arms = &profile->arms[line];
        for (size_t i = 0; i < arms->volleys.count; i++) {
            if (volley_carries(&arms->volleys.items[i], ability)) {
                return true;
            }
        }
    }
    return false;
}

/* A hidden ability is never chosen, so it does nothing unless a blow delivers it. */
static void note_undelivered(Arena *arena, Profile *profile)
{
    for (size_t i = 0; i < profile->traits.grants.count; i++) {
        const Grant *grant = &profile->traits.grants.items[i];
        const AbilityRule *ability = grant->ability;
        if (ability->hidden && !grant->withheld && !ability_rides(ability) &&
            !is_on_an_attack(profile, ability)) {
            profile_note_gap(arena, profile,
                             text_format(arena, "%s, which none of its attacks delivers",
                                         text_lower(arena, ability->name)));
        }
    }
}

void profile_arm(Arena *arena, const Rulebook *rules, const ProfileSource *source,
                 const Sheet *sheet, Profile *profile)
{
    Armory armory = {arena, rules, source, sheet, profile};
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        (rules->is_crawler ? arm_crawler : arm_line)(&armory, line);
    }
    note_undelivered(arena, profile);
    if (!profile->arms[LINE_MELEE].best && !profile->arms[LINE_RANGED].best) {
        profile_note_gap(arena, profile, "it has no attacks");
    }
}
