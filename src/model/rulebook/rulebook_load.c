#include "model/rulebook/rulebook_load.h"

#include "model/rulebook/ability_load.h"
#include "model/stored_number.h"
#include "rules/name.h"
#include "rules/sheet/bonus.h"

#include <math.h>

/* The index of a row whose id must lie in a fixed table. */
static int row_index(Query *row, int low, int high)
{
    return clamp_int(query_int(row, 0), low, high);
}

static int64_t amount(Query *row, int column, KindId kind, FieldId field)
{
    return stored_value(kind, field, query_value(row, column)).number;
}

static double carrying_multiple(Query *row, int column)
{
    const double most = 1000;
    return fmax(0, fmin(query_value(row, column).real, most));
}

static void read_size(Query *row, Rulebook *rules)
{
    rules->sizes[row_index(row, 1, SIZE_COUNT) - 1] =
        (SizeRule){query_text(row, 1), query_int(row, 2), carrying_multiple(row, 3),
                   carrying_multiple(row, 4)};
}

static void read_level(Query *row, Rulebook *rules)
{
    rules->levels[row_index(row, 0, LEVEL_MAX)] =
        (LevelRule){amount(row, 1, KIND_ADVANCEMENT, F_XP_MEDIUM),
                    amount(row, 2, KIND_ADVANCEMENT, F_LEVEL_WEALTH)};
}

static void read_capacity(Query *row, Rulebook *rules)
{
    rules->heavy_load[row_index(row, 0, CARRYING_ROWS)] = query_int(row, 1);
}

static void read_rating(Query *row, Rulebook *rules)
{
    LIST_PUSH(row->work->arena, &rules->ratings,
              (RatingRule){amount(row, 0, KIND_RATING, F_RATING_XP),
                           amount(row, 1, KIND_RATING, F_TREASURE_MEDIUM)});
}

static void read_class(Query *row, Rulebook *rules)
{
    ClassRule rule = {.id = query_number(row, 0),
                      .name = query_text(row, 1),
                      .npc = query_int(row, 2),
                      .hit_die = query_int(row, 3),
                      .skill_ranks = query_int(row, 4),
                      .starting_cp = amount(row, 5, KIND_CLASS, F_STARTING_WEALTH),
                      .class_skills = query_text(row, 6),
                      .casting_score = max_int(STR, text_index(ability_keys, query_text(row, 7))),
                      .caster_lag = query_int(row, 8)};
    LIST_PUSH(row->work->arena, &rules->classes, rule);
}

static void read_progression(Query *row, Rulebook *rules)
{
    ClassLevel level = {.bab = query_int(row, 2),
                        .saves = {query_int(row, 3), query_int(row, 4), query_int(row, 5)},
                        .features = query_text(row, 6),
                        .speed_bonus = query_int(row, 7),
                        .unarmored_speed = query_int(row, 8),
                        .has_unarmored_ac = query_value(row, 9).type != VALUE_NULL,
                        .unarmored_ac = query_int(row, 9),
                        .armor_training = query_int(row, 10),
                        .weapon_training = query_int(row, 11),
                        .unarmed_damage = query_text(row, 12),
                        .flurry = query_text(row, 13)};
    spell_slots_parse(query_text(row, 14), &level);
    for (size_t i = 0; i < rules->classes.count; i++) {
        if (rules->classes.items[i].id == query_number(row, 1)) {
            rules->classes.items[i].levels[row_index(row, 0, LEVEL_MAX)] = level;
        }
    }
}

static void read_race(Query *row, Rulebook *rules)
{
    RaceRule rule = {.id = query_number(row, 0),
                     .name = query_text(row, 1),
                     .size = query_int(row, 2) ? query_int(row, 2) - 1 : SIZE_MEDIUM,
                     .speed = query_int(row, 3),
                     .bonuses = query_text(row, 4),
                     .traits = query_text(row, 5),
                     .senses = query_text(row, 6),
                     .adjustments = query_text(row, 7)};
    rule.size = clamp_int(rule.size, 0, SIZE_COUNT - 1);
    LIST_PUSH(row->work->arena, &rules->races, rule);
}

static void read_type(Query *row, Rulebook *rules)
{
    TypeRule rule = {.id = query_number(row, 0),
                     .name = query_text(row, 1),
                     .bab_quarters = bab_quarters(query_text(row, 2)),
                     .good_saves = {query_int(row, 3), query_int(row, 4), query_int(row, 5)},
                     .lifeless = query_int(row, 6),
                     .uses_charisma = query_int(row, 7),
                     .immunities = query_text(row, 8),
                     .skill_ranks = query_int(row, 9),
                     .class_skills = query_text(row, 10)};
    LIST_PUSH(row->work->arena, &rules->types, rule);
}

static void read_feat(Query *row, Rulebook *rules)
{
    const char *name = query_text(row, 0);
    BonusList bonuses = bonuses_of(row->work->arena, rules, query_text(row, 1), name);
    FeatRule rule = {name, name_key(row->work->arena, name), bonuses.items, bonuses.count,
                     text_index(effect_names, text_or(query_text(row, 2), ""))};
    LIST_PUSH(row->work->arena, &rules->feats, rule);
}

static void read_weapon(Query *row, Rulebook *rules)
{
    Arena *arena = row->work->arena;
    LIST_PUSH(arena, &rules->weapons,
              (KnownWeapon){name_key(arena, query_text(row, 0)), query_text(row, 1),
                            query_int(row, 2), query_int(row, 3)});
}

static void read_bonus_type(Query *row, Rulebook *rules)
{
    static const char *const stackings[] = {"never", "by_source", "always", NULL};
    BonusType type = {query_text(row, 0), (Stacking)text_index(stackings, query_text(row, 1)),
                      query_int(row, 2), query_int(row, 3), query_int(row, 4)};
    LIST_PUSH(row->work->arena, &rules->bonus_types, type);
}

static void read_skill(Query *row, Rulebook *rules)
{
    SkillRule rule = {.id = query_number(row, 0),
                      .name = query_text(row, 1),
                      .ability = max_int(STR, text_index(ability_keys, query_text(row, 2))),
                      .trained_only = query_int(row, 3),
                      .specialities = query_int(row, 4),
                      .size_bonus = query_int(row, 5)};
    LIST_PUSH(row->work->arena, &rules->skills, rule);
}

static void read_rule_set(Query *row, Rulebook *rules)
{
    rules->is_crawler = query_int(row, 0);
    rules->is_cinematic = query_int(row, 1);
}

static const struct {
    void (*read)(Query *row, Rulebook *rules);
    const char *sql;
} tables[] = {
    {read_rule_set, "SELECT rules = 'crawler', style_in_play(style) = 'cinematic' FROM campaign"},
    {read_size, "SELECT id, name, modifier, carry_biped, carry_quadruped FROM size"},
    {read_level, "SELECT a.id, CASE track WHEN 'slow' THEN xp_slow WHEN 'fast' THEN xp_fast"
                 " ELSE xp_medium END, wealth_cp FROM advancement a, campaign"},
    {read_capacity, "SELECT id, heavy_lb FROM carrying_capacity"},
    {read_rating, "SELECT xp, CASE track WHEN 'slow' THEN treasure_slow_cp WHEN 'fast'"
                  " THEN treasure_fast_cp ELSE treasure_medium_cp END"
                  " FROM challenge_rating r, campaign ORDER BY r.id"},
    {read_class, "SELECT id, name, npc, hit_die, skill_ranks, starting_wealth_cp, class_skills,"
                 " ifnull(casting_score, 'cha'), caster_lag FROM class_definition"},
    {read_progression, "SELECT level, class_id, bab, fort, ref, will, features, speed_bonus,"
                       " unarmored_speed, unarmored_ac, armor_training, weapon_training,"
                       " unarmed_damage, flurry, spell_slots FROM class_progression"},
    {read_race, "SELECT id, name, size_id, speed, bonuses, traits, senses, adjustments FROM race"},
    {read_type, "SELECT id, name, bab, fort = 'good', ref = 'good', will = 'good', lifeless,"
                " uses_charisma, immune, skill_ranks, class_skills FROM creature_type"},
    {read_bonus_type, "SELECT name, stacks, in_touch, in_flat, in_cmd FROM bonus_type"},
    {read_skill, "SELECT id, name, ability, trained_only, specialities, size_bonus FROM skill"},
    {read_feat, "SELECT name, bonuses, effect FROM feat"}, /* needs those two */
    {read_weapon, "SELECT name, damage_type, range_ft, use IN ('melee', 'thrown') FROM gear"
                  " WHERE builtin AND damage_type NOT NULL AND enhancement = 0"},
};

bool rulebook_load(Work *work)
{
    if (work->rules) {
        return true;
    }
    Rulebook *rules = ARENA_NEW(work->arena, Rulebook);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Query query = query_begin(work, tables[i].sql, NO_ARGS);
        while (query_next(&query)) {
            tables[i].read(&query, rules);
        }
        if (!query_end(&query)) {
            return false;
        }
    }
    if (!abilities_load(work, rules)) {
        return false;
    }
    work->rules = rules;
    return true;
}
