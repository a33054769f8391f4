#include "rules/sheet/routine.h"

const char *attack_bonuses_format(Arena *arena, const Attack *attack)
{
    Buffer text = {.arena = arena};
    for (int i = 0; i < attack->bonus_count; i++) {
        buffer_separate(&text, "/");
        buffer_format(&text, "%+d", attack->bonuses[i]);
    }
    return buffer_text(&text);
}

static const char *effect_format(Arena *arena, const Attack *attack)
{
    Buffer text = {.arena = arena};
    if (attack->deals_damage) {
        buffer_add(&text, dice_format(arena, attack->damage));
        if (attack->critical.threat != 20) {
            buffer_format(&text, "/%d-20", attack->critical.threat);
        }
        if (attack->critical.multiplier != 2) {
            buffer_format(&text, "/x%d", attack->critical.multiplier);
        }
    }
    if (attack->extra) {
        buffer_separate(&text, " ");
        buffer_add(&text, attack->extra);
    }
    return buffer_text(&text);
}

static void add_attack(Buffer *line, const Attack *attack)
{
    if (attack->count != 1) {
        buffer_format(line, "%d ", attack->count);
    }
    buffer_add(line, attack->name);
    if (attack->bonus_count > 0) {
        buffer_format(line, " %s", attack_bonuses_format(line->arena, attack));
    }
    buffer_add(line, attack->touch ? " touch" : "");
    const char *effect = effect_format(line->arena, attack);
    if (*effect) {
        buffer_format(line, " (%s)", effect);
    }
}

const char *routines_format(Arena *arena, RoutineList routines)
{
    Buffer line = {.arena = arena};
    for (size_t i = 0; i < routines.count; i++) {
        for (size_t j = 0; j < routines.items[i].count; j++) {
            buffer_separate(&line, j == 0 ? " or " : ", ");
            add_attack(&line, &routines.items[i].items[j]);
        }
    }
    return line.bytes;
}
