#include "rules/fight/stance.h"

const char *const stance_kind_names[STANCE_KIND_COUNT + 1] = {"armed", "unarmed", "martial",
                                                              "natural", NULL};
const char *const move_step_names[MOVE_STEP_COUNT + 1] = {"opener", "lead_in", "extender",
                                                          "finisher", NULL};
const char *const move_effect_names[MOVE_EFFECT_COUNT + 1] = {"none",   "stun",    "trip",
                                                              "disarm", "unnerve", NULL};

static uint64_t leading_to(Arena *arena, const Stance *stance, const Move *move)
{
    TextList names = text_split(arena, move->after, ";");
    uint64_t bits = 0;
    for (size_t i = 0; i < stance->moves.count; i++) {
        const Move *earlier = &stance->moves.items[i];
        bool is_meant =
            names.count > 0 ? text_list_has(names, earlier->name) : earlier->step + 1 == move->step;
        if (is_meant && earlier != move && earlier->step != MOVE_FINISHER) {
            bits |= UINT64_C(1) << i;
        }
    }
    return bits;
}

void stance_link(Arena *arena, Stance *stance)
{
    for (size_t i = 0; i < stance->moves.count; i++) {
        Move *move = &stance->moves.items[i];
        move->follows = move->step == MOVE_OPENER ? 0 : leading_to(arena, stance, move);
    }
}
