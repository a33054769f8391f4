#include "combat/profile.h"

#include "base/scan.h"
#include "rules/name.h"

#include <string.h>

void profile_note_gap(Arena *arena, Profile *profile, const char *gap)
{
    if (!text_list_has(profile->gaps, gap)) {
        LIST_PUSH(arena, &profile->gaps, gap);
    }
}

/* No sheet has a line for it. */
static int flat_footed_cmd(Arena *arena, const Rulebook *rules, Creature creature)
{
    creature.plight.wounds = IS_(FLAT_FOOTED);
    return sheet_derive_footing(arena, rules, &creature).stats[STAT_CMD].total;
}

static Numbers numbers_of_sheet(const Sheet *sheet, bool dies_at_zero)
{
    const Sum *stats = sheet->stats;
    Numbers numbers = {
        .max_hp = stats[STAT_MAX_HP].total,
        .dies_at = dies_at_zero ? 0 : -sheet->scores[CON].value,
        .ac = {{stats[STAT_AC].total, stats[STAT_AC_FLAT].total},
               {stats[STAT_AC_TOUCH].total, stats[STAT_AC_FLAT_TOUCH].total}},
        .saves = {stats[STAT_FORT].total, stats[STAT_REF].total, stats[STAT_WILL].total},
        .initiative = stats[STAT_INITIATIVE].total,
        .cmb = stats[STAT_CMB].total,
        .cmd = {stats[STAT_CMD].total},
        .speed = stats[STAT_SPEED].total,
    };
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        numbers.modifiers[ability] = score_modifier(sheet->scores[ability]);
    }
    return numbers;
}

static void sort_powers(Arena *arena, Profile *profile)
{
    for (size_t i = 0; i < profile->powers.list.count; i++) {
        const Power *power = &profile->powers.list.items[i];
        const AbilityRule *ability = power->ability;
        if (ability_rides(ability)) {
            LIST_PUSH(arena, &profile->riders, power);
            profile->sneaks |= ability->timing == TAKES_SNEAK;
        } else if (ability->automatic && !ability->hidden) {
            LIST_PUSH(arena, &profile->choices, power);
        }
    }
}

static void note_unknown_feats(Arena *arena, const Rulebook *rules, const char *text,
                               Profile *profile)
{
    TextList feats = text_split(arena, text, ";,");
    TextList unknown = {0};
    for (size_t i = 0; i < feats.count; i++) {
        const char *feat = feat_without_superscript(arena, feats.items[i]);
        if (!rulebook_feat(rules, name_key(arena, feat))) {
            LIST_PUSH(arena, &unknown, feat);
        }
    }
    if (unknown.count > 0) {
        profile_note_gap(arena, profile,
                         text_format(arena, "feats: %s", text_join(arena, unknown, ", ")));
    }
}

static int hundredths(double pounds)
{
    const double most = 1e7;
    return (int)(100 * (pounds < most ? pounds : most) + 0.5);
}

static void take_body(Arena *arena, const Rulebook *rules, const Creature *creature,
                      const Sheet *sheet, Profile *profile)
{
    const TypeRule *type = creature->type;
    profile->level = sheet->stats[STAT_LEVEL].total;
    profile->bab = sheet->stats[STAT_BAB].total;
    profile->size = creature->size;
    profile->size_modifier = rules->sizes[creature->size].modifier;
    profile->type_id = type ? type->id : 0;
    profile->is_lifeless = type && type->lifeless;
    profile->is_undead = profile->is_lifeless && type->uses_charisma;
    profile->dies_at_zero = dies_at_zero(rules, creature);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        profile->scores[ability] = sheet->scores[ability];
    }
    profile->numbers = numbers_of_sheet(sheet, profile->dies_at_zero);
    profile->numbers.cmd[true] = flat_footed_cmd(arena, rules, *creature);
    profile->lasting = sheet->lasting;
    profile->untyped = rulebook_bonus_type(rules, "untyped");
    profile->stamina = stamina_ability(creature);
    for (int modifier = 0; modifier >= MODIFIER_MIN; modifier--) {
        profile->hp_lift[-modifier] = hit_point_lift(arena, creature, modifier);
    }
    profile->leanings = sheet->leanings;
    profile->carried = hundredths(sheet->burden.carried_lb);
    profile->most_carried = hundredths(sheet->burden.limits_lb[LOAD_HEAVY]);
}

/* It flies if that is quicker. One with no land speed is taken to be in its own element. */
static int best_speed(Arena *arena, int on_land, const char *movement)
{
    TextList ways = text_split(arena, movement, ",;");
    int best = on_land;
    for (size_t i = 0; i < ways.count; i++) {
        const char *figure = ways.items[i] + strcspn(ways.items[i], "0123456789");
        int speed = 0;
        if ((on_land == 0 || has_word(ways.items[i], "fly")) && scan_count(&figure, &speed)) {
            best = max_int(best, speed);
        }
    }
    return best;
}

Profile *profile_new(Arena *arena, const Rulebook *rules, const ProfileSource *source)
{
    Creature creature = *source->creature;
    creature.plight = (Plight){0};
    Sheet sheet = sheet_derive(arena, rules, &creature);
    Profile *profile = ARENA_NEW(arena, Profile);
    *profile = (Profile){.id = source->id,
                         .name = source->name,
                         .is_pc = source->is_pc,
                         .reach_ft = max_int(SQUARE_FT, source->reach_ft),
                         .traits = traits_read(arena, rules, &creature)};
    take_body(arena, rules, &creature, &sheet, profile);
    profile->numbers.speed = best_speed(arena, profile->numbers.speed, source->movement);
    for (CrawlerStat stat = 0; stat < CRAWLER_STAT_COUNT; stat++) {
        profile->crawler[stat] = source->crawler[stat];
    }
    profile->innate = (profile->traits.staggered ? IS_(STAGGERED) : 0) |
                      (profile->traits.incorporeal ? IS_(INCORPOREAL) : 0);
    profile->powers = powers_derive(arena, rules, &creature, &sheet, profile->traits.grants);
    sort_powers(arena, profile);
    profile_arm(arena, rules, source, &sheet, profile);
    profile_give_hands(arena, source, &sheet, profile);
    for (size_t i = 0; i < profile->traits.unread.count; i++) {
        profile_note_gap(arena, profile, profile->traits.unread.items[i]);
    }
    note_unknown_feats(arena, rules, creature.feats, profile);
    return profile;
}

Profile *profile_of_trap(Arena *arena, const Grant *grant, int level)
{
    Profile *profile = ARENA_NEW(arena, Profile);
    *profile = (Profile){.name = "The trap",
                         .level = level,
                         .bab = level,
                         .reach_ft = SQUARE_FT,
                         .numbers = {.max_hp = 1, .cmb = level}};
    LIST_PUSH(arena, &profile->powers.list,
              power_of(arena, grant, (Wielder){level, profile->scores}));
    return profile;
}
