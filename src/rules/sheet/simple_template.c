#include "rules/sheet/simple_template.h"

#include "base/scan.h"
#include "rules/fight/grant.h"
#include "rules/rating.h"
#include "rules/sheet/skill_list.h"

#include <math.h>
#include <string.h>

const char *const template_names[TEMPLATE_COUNT + 1] = {"advanced", "giant", "young", NULL};

static const struct {
    int cr;
    int size;
    int natural_armor;
    int scores[ABILITY_COUNT];
} changes[TEMPLATE_COUNT] = {
    [TEMPLATE_ADVANCED] = {+1, 0, +2, {+4, +4, +4, +4, +4, +4}},
    [TEMPLATE_GIANT] = {+1, +1, +3, {[STR] = +4, [DEX] = -2, [CON] = +4}},
    [TEMPLATE_YOUNG] = {-1, -1, -2, {[STR] = -4, [DEX] = +4, [CON] = -4}},
};

const char *templates_obstacle(Templates templates, int size)
{
    bool grows = templates & template_bit(TEMPLATE_GIANT);
    bool shrinks = templates & template_bit(TEMPLATE_YOUNG);
    if (grows && shrinks) {
        return "nothing is both giant and young";
    }
    if (grows && size == SIZE_COUNT - 1) {
        return "a Colossal creature cannot be made giant";
    }
    return shrinks && size == 0 ? "a Fine creature cannot be made young" : NULL;
}

static void apply(SimpleTemplate which, Build *build)
{
    int lowest_cr = min_int(build->cr, CR_EIGHTH);
    build->cr = clamp_int(build->cr + changes[which].cr, lowest_cr, CR_MAX);
    build->size += changes[which].size;
    build->natural_armor = max_int(0, build->natural_armor + changes[which].natural_armor);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score *score = &build->scores[ability];
        bool stays_a_beast = ability == INT && score->value <= ANIMAL_INTELLIGENCE;
        if (score->present && !stays_a_beast) {
            score->value = max_int(1, score->value + changes[which].scores[ability]);
        }
    }
}

Build templates_apply(Templates templates, Build build)
{
    for (SimpleTemplate which = 0; which < TEMPLATE_COUNT; which++) {
        if (templates & template_bit(which)) {
            apply(which, &build);
        }
    }
    return build;
}

const char *templates_title(Arena *arena, Templates templates, const char *name)
{
    Buffer title = {.arena = arena};
    for (SimpleTemplate which = 0; which < TEMPLATE_COUNT; which++) {
        if (templates & template_bit(which)) {
            buffer_format(&title, "%s ", text_capitalize(arena, template_names[which]));
        }
    }
    buffer_add(&title, name);
    return buffer_text(&title);
}

double reach_at_size(double reach_ft, bool quadruped, int from_size, int to_size)
{
    static const double tall_ft[SIZE_COUNT] = {0, 0, 0, 5, 5, 10, 15, 20, 30};
    static const double long_ft[SIZE_COUNT] = {0, 0, 0, 5, 5, 5, 10, 15, 20};
    const double *usual = quadruped || reach_ft < tall_ft[from_size] ? long_ft : tall_ft;
    return fmax(0, reach_ft + usual[to_size] - usual[from_size]);
}

static int modifier_change(Ability ability, const Build *before, const Build *after)
{
    return score_modifier(after->scores[ability]) - score_modifier(before->scores[ability]);
}

/* Moves the first signed number outside brackets, or with `mark` the number after that word. */
static const char *move_figure(Arena *arena, const char *text, const char *mark, int amount)
{
    int depth = 0;
    for (const char *at = text; *at; at++) {
        const char *end = at;
        int figure = 0;
        depth = bracket_depth(depth, *at);
        bool found = mark ? scan_word(&end, mark) && scan_count(&end, &figure)
                          : depth == 0 && scan_signed(&end, &figure);
        if (found && !is_space(*at) && (at == text || !is_letter(at[-1]))) {
            const char *moved = mark ? text_format(arena, "%s %d", mark, figure + amount)
                                     : text_format(arena, "%+d", figure + amount);
            return text_format(arena, "%s%s%s", text_slice(arena, text, at), moved, end);
        }
    }
    return text;
}

typedef struct {
    Arena *arena;
    const Rulebook *rules;
    const Build *before;
    const Build *after;
} Shift;

/* Rewrites each part of a list, and keeps what stands between them. */
static const char *shift_parts(const Shift *shift, const char *text,
                               const char *(*rewrite)(const Shift *shift, const char *part))
{
    TextList parts = text_split(shift->arena, text, ";,");
    Buffer result = {.arena = shift->arena};
    for (size_t i = 0; i < parts.count; i++) {
        const char *start = strstr(text, parts.items[i]);
        buffer_add_bytes(&result, text, (size_t)(start - text));
        buffer_add(&result, rewrite(shift, parts.items[i]));
        text = start + strlen(parts.items[i]);
    }
    if (!text) {
        return NULL;
    }
    buffer_add(&result, text);
    return buffer_text(&result);
}

static const char *shift_skill(const Shift *shift, const char *part)
{
    SkillEntries totals = skill_totals_parse(shift->arena, shift->rules, part);
    const SkillRule *rule =
        totals.count ? skill_named(shift->arena, shift->rules, totals.items[0].name).rule : NULL;
    if (!rule) {
        return part;
    }
    int amount = modifier_change((Ability)rule->ability, shift->before, shift->after) +
                 rule->size_bonus * (shift->before->size - shift->after->size);
    return move_figure(shift->arena, part, NULL, amount);
}

/* A DC that belongs to no known ability is taken to rest on Constitution, as most do. */
static const char *shift_dc(const Shift *shift, const char *part)
{
    Grant grant;
    bool is_known = grant_read(shift->arena, shift->rules, part, &grant);
    Ability ability = is_known ? (Ability)grant.ability->score : CON;
    if (ability == CON && !shift->before->scores[CON].present) {
        ability = CHA;
    }
    return move_figure(shift->arena, part, "DC",
                       modifier_change(ability, shift->before, shift->after));
}

const char *printed_skills_shift(Arena *arena, const Rulebook *rules, const char *skills,
                                 const Build *before, const Build *after)
{
    return shift_parts(&(Shift){arena, rules, before, after}, skills, shift_skill);
}

const char *printed_dcs_shift(Arena *arena, const Rulebook *rules, const char *text,
                              const Build *before, const Build *after)
{
    return shift_parts(&(Shift){arena, rules, before, after}, text, shift_dc);
}
