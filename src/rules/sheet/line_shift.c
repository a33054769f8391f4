#include "rules/sheet/line_shift.h"

#include "base/scan.h"

#include <string.h>

int strength_damage(int modifier, int halves)
{
    return modifier < 0 && halves > 0 ? modifier : modifier * halves / 2;
}

int attack_enhancement(const Attack *attack)
{
    const char *plus = strchr(attack->name, '+');
    int enhancement = 0;
    return plus && !strchr(attack->name, '(') && scan_signed(&plus, &enhancement) ? enhancement : 0;
}

static bool name_has(Arena *arena, const Attack *attack, const char *word)
{
    return strstr(text_lower(arena, attack->name), word) != NULL;
}

static bool is_sole_natural_attack(Arena *arena, const Attack *attack)
{
    static const char *const limbs[] = {"bite",  "claw", "gore",     "slam", "sting",
                                        "talon", "tail", "tentacle", NULL};
    TextList words = text_split(arena, attack->is_sole ? attack->name : NULL, " ");
    return words.count > 0 && text_index(limbs, words.items[0]) >= 0;
}

int attack_strength_halves(Arena *arena, const Attack *attack, bool ranged, LineBasis then)
{
    int printed = attack->damage.modifier - attack_enhancement(attack) - then.damage;
    bool launched = name_has(arena, attack, "bow") && !name_has(arena, attack, "composite");
    if (attack->bonus_count == 0 || (attack->touch && printed == 0) || (ranged && launched)) {
        return 0;
    }
    /* A small modifier gives the same damage either way, so the rule decides. */
    if (is_sole_natural_attack(arena, attack) && printed == strength_damage(then.strength, 3)) {
        return 3;
    }
    static const int likeliest_first[] = {2, 3, 1, 4};
    for (size_t i = 0; i < COUNT_OF(likeliest_first); i++) {
        if (printed == strength_damage(then.strength, likeliest_first[i])) {
            return likeliest_first[i];
        }
    }
    if (printed == 0) {
        return 0;
    }
    return then.strength > 1 && printed > strength_damage(then.strength, 3) ? 3 : 2;
}

/* A bow that is not composite takes a Strength penalty, though no bonus. */
static bool is_plain_bow(Arena *arena, const Attack *attack)
{
    return name_has(arena, attack, "bow") && !name_has(arena, attack, "composite") &&
           !name_has(arena, attack, "crossbow");
}

static Attack shifted(Arena *arena, Attack attack, bool ranged, LineBasis then, LineBasis now)
{
    int halves = attack_strength_halves(arena, &attack, ranged, then);
    int strength = strength_damage(now.strength, halves) - strength_damage(then.strength, halves);
    if (ranged && is_plain_bow(arena, &attack)) {
        strength = min_int(0, now.strength) - min_int(0, then.strength);
    }
    for (int i = 0; i < attack.bonus_count; i++) {
        attack.bonuses[i] += now.attack - then.attack;
    }
    if (halves > 0 || (attack.bonus_count > 0 && !attack.touch)) {
        attack.damage = dice_resize(attack.damage, then.size, now.size);
        attack.damage = dice_add_damage(attack.damage, now.damage - then.damage + strength);
    }
    return attack;
}

static void replace_span(Buffer *result, const char **copied, Span span, const char *replacement)
{
    buffer_add_bytes(result, *copied, (size_t)(span.start - *copied));
    buffer_add(result, replacement);
    *copied = span.end;
}

const char *line_shift(Arena *arena, const char *line, bool ranged, LineBasis then, LineBasis now)
{
    if (then.attack == now.attack && then.damage == now.damage && then.strength == now.strength &&
        then.size == now.size) {
        return line;
    }
    RoutineList routines = routines_parse(arena, line);
    Buffer result = {.arena = arena};
    const char *copied = line;
    for (size_t i = 0; i < routines.count; i++) {
        for (size_t j = 0; j < routines.items[i].count; j++) {
            Attack attack = shifted(arena, routines.items[i].items[j], ranged, then, now);
            if (attack.bonus_count > 0) {
                replace_span(&result, &copied, attack.bonuses_span,
                             attack_bonuses_format(arena, &attack));
            }
            if (attack.deals_damage) {
                replace_span(&result, &copied, attack.damage_span,
                             dice_format(arena, attack.damage));
            }
        }
    }
    buffer_add(&result, copied);
    return buffer_text(&result);
}
