/* The melee and ranged lines: typed ones kept alive, or else routines from what is wielded. */
#include "rules/sheet/weapon.h"

#include "base/scan.h"

enum {
    FULL_ATTACK = 4
};

typedef struct {
    const Derivation *state;
    RoutineList routines;
    Buffer explanation;
} Builder;

static void start_routine(Builder *builder)
{
    LIST_PUSH(builder->state->arena, &builder->routines, (Routine){0});
}

static void add_attack(Builder *builder, Attack attack)
{
    LIST_PUSH(builder->state->arena, &builder->routines.items[builder->routines.count - 1], attack);
}

static void add_wielding(Builder *builder, Wielding wielding)
{
    add_attack(builder, weapon_attack(builder->state, wielding, &builder->explanation));
}

static const Carried *melee_weapon_in(const Creature *creature, Carriage hand)
{
    for (size_t i = 0; i < creature->carried.count; i++) {
        const Carried *item = &creature->carried.items[i];
        if (item->place == hand && item->weapon && item->use == WEAPON_MELEE) {
            return item;
        }
    }
    return NULL;
}

/* With a double weapon, `off` is `main` again, and its second end counts as a light weapon. */
static void add_two_weapons(Builder *builder, const Carried *main, const Carried *off)
{
    int feats = knack_count(builder->state, EFFECT_OFF_HAND_ATTACK);
    int eased = off->light || off == main ? 2 : 0;
    bool full_strength = knack_find(builder->state, EFFECT_OFF_HAND_STRENGTH);
    start_routine(builder);
    add_wielding(builder, (Wielding){.weapon = main,
                                     .strength_halves = 2,
                                     .penalty = (feats ? -4 : -6) + eased,
                                     .most_attacks = FULL_ATTACK});
    add_wielding(builder, (Wielding){.weapon = off,
                                     .second_end = off == main,
                                     .strength_halves = full_strength ? 2 : 1,
                                     .penalty = (feats ? -4 : -10) + eased,
                                     .most_attacks = clamp_int(feats, 1, FULL_ATTACK)});
}

static void add_one_weapon(Builder *builder, const Carried *weapon, int strength_halves)
{
    start_routine(builder);
    add_wielding(builder, (Wielding){.weapon = weapon,
                                     .strength_halves = strength_halves,
                                     .most_attacks = FULL_ATTACK});
}

/* A class's flurry bonuses take the place of its base attack bonus. */
static void add_flurry(Builder *builder, const Carried *weapon, const ClassLevel *class_level)
{
    Wielding wielding = {.weapon = weapon, .strength_halves = 2, .most_attacks = 1};
    Attack attack = weapon_attack(builder->state, wielding, NULL);
    int rest = attack.bonuses[0] - class_level->bab;
    const char *at = class_level->flurry;
    int bonus = 0;
    for (attack.bonus_count = 0;
         attack.bonus_count < ATTACK_BONUSES_MAX && scan_signed(&at, &bonus); scan_text(&at, "/")) {
        attack.bonuses[attack.bonus_count++] = bonus + rest;
    }
    attack.name = text_format(builder->state->arena, "%s flurry of blows", attack.name);
    start_routine(builder);
    add_attack(builder, attack);
    buffer_format(&builder->explanation, "; flurry %s in place of BAB %+d", class_level->flurry,
                  class_level->bab);
}

static void add_flurries(Builder *builder, const Carried *weapon)
{
    const Derivation *state = builder->state;
    if (!is_unhindered(state) || !weapon_is(state, weapon, "monk")) {
        return;
    }
    for (size_t i = 0; i < state->creature->classes.count; i++) {
        const ClassLevel *class_level = class_level_of(&state->creature->classes.items[i]);
        if (class_level->flurry) {
            add_flurry(builder, weapon, class_level);
        }
    }
}

static void build_melee(Builder *builder)
{
    const Derivation *state = builder->state;
    const Creature *creature = state->creature;
    const Carried *main = melee_weapon_in(creature, PLACE_MAIN_HAND);
    const Carried *off = melee_weapon_in(creature, PLACE_OFF_HAND);
    Carried fists = weapon_unarmed(state);

    if (main && off) {
        add_two_weapons(builder, main, off);
    }
    if (main) {
        add_one_weapon(builder, main, main->two_handed && !main->light ? 3 : 2);
        if (main->second_damage && knack_find(state, EFFECT_OFF_HAND_ATTACK)) {
            add_two_weapons(builder, main, main);
        }
        add_flurries(builder, main);
    } else if (off) {
        add_one_weapon(builder, off, 1);
    } else if (creature->race || creature->classes.count > 0) {
        add_one_weapon(builder, &fists, 2);
        add_flurries(builder, &fists);
    }
}

static void add_ranged_from(Builder *builder, Carriage place)
{
    const Creature *creature = builder->state->creature;
    for (size_t i = 0; i < creature->carried.count; i++) {
        const Carried *item = &creature->carried.items[i];
        /* With a typed melee line, that line alone says how the melee weapons are used. */
        bool throwable = item->range_ft > 0 && place != PLACE_SHEATHED &&
                         creature->lines[LINE_MELEE].when == TYPED_NOT;
        if (item->place != place || !item->weapon || (item->use == WEAPON_MELEE && !throwable)) {
            continue;
        }
        /* A crossbow takes too long to load for a second shot, unless it repeats. */
        bool slow = item->use == WEAPON_CROSSBOW && !weapon_is(builder->state, item, "repeating");
        start_routine(builder);
        add_wielding(builder, (Wielding){.weapon = item,
                                         .ranged = true,
                                         .strength_halves = place == PLACE_OFF_HAND ? 1 : 2,
                                         .most_attacks = slow ? 1 : FULL_ATTACK});
    }
}

/* A bow that hangs ready is on the line too, as it would be in a stat block. */
static void build_ranged(Builder *builder)
{
    add_ranged_from(builder, PLACE_MAIN_HAND);
    add_ranged_from(builder, PLACE_OFF_HAND);
    add_ranged_from(builder, PLACE_SHEATHED);
}

static LineBasis basis_of(const Derivation *state, Line line)
{
    int ability = modifier_of(state, STR);
    if (line == LINE_RANGED || !state->sheet->scores[STR].present) {
        ability = modifier_of(state, DEX);
    } else if (knack_find(state, EFFECT_FINESSE)) {
        ability = max_int(ability, modifier_of(state, DEX));
    }
    Sum attack = {.total = stat_of(state, STAT_BAB) + ability + size_modifier(state)};
    Sum damage = {0};
    sum_add_stacked(state->arena, &attack, state->bonuses, TARGET_ATTACK);
    if (line == LINE_MELEE) {
        sum_add_stacked(state->arena, &attack, state->bonuses, TARGET_MELEE_ATTACK);
    }
    sum_add_stacked(state->arena, &damage, state->bonuses, TARGET_DAMAGE);
    return (LineBasis){attack.total, damage.total, modifier_of(state, STR), state->creature->size};
}

static void follow_typed(const Derivation *state, Line line, AttackLine *result)
{
    const TypedLine *typed = &state->creature->lines[line];
    LineBasis then = typed->when == TYPED_NOW ? result->basis : typed->basis;
    result->text = line_shift(state->arena, typed->text, line == LINE_RANGED, then, result->basis);
    result->routines = routines_parse(state->arena, result->text);
    result->explanation = "as typed";
    if (!text_equal(result->text, typed->text)) {
        result->explanation = text_format(
            state->arena, "typed as %s; since then attack %+d, Str modifier %+d", typed->text,
            result->basis.attack - then.attack, result->basis.strength - then.strength);
    }
}

void derive_attacks(Derivation *state)
{
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        AttackLine *result = &state->sheet->lines[line];
        result->basis = basis_of(state, line);
        if (state->creature->lines[line].when != TYPED_NOT) {
            follow_typed(state, line, result);
            continue;
        }
        Builder builder = {.state = state, .explanation = {.arena = state->arena}};
        if (line == LINE_MELEE) {
            build_melee(&builder);
        } else {
            build_ranged(&builder);
        }
        result->routines = builder.routines;
        result->text = routines_format(state->arena, builder.routines);
        result->explanation = text_or(builder.explanation.bytes, "no such weapon is wielded");
    }
}
