#include "rules/sum.h"

#include <stdlib.h>

void sum_add(Arena *arena, Sum *sum, int amount, const char *label)
{
    if (amount != 0) {
        sum->total += amount;
        LIST_PUSH(arena, &sum->terms, (Term){amount, label});
    }
}

void sum_add_bonus(Arena *arena, Sum *sum, const Bonus *bonus)
{
    const char *label = bonus->type->name;
    if (text_equal(label, "untyped")) {
        label = bonus->source;
    } else if (bonus->source) {
        label = text_format(arena, "%s (%s)", label, bonus->source);
    }
    sum_add(arena, sum, bonus->amount, label);
}

void sum_add_stacked(Arena *arena, Sum *sum, BonusList bonuses, Target target)
{
    BonusList stacked = bonuses_stacked(arena, bonuses, target);
    for (size_t i = 0; i < stacked.count; i++) {
        sum_add_bonus(arena, sum, &stacked.items[i]);
    }
}

const char *sum_explain(Arena *arena, const Sum *sum)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < sum->terms.count; i++) {
        const Term *term = &sum->terms.items[i];
        if (i == 0) {
            buffer_format(&text, "%d", term->amount);
        } else {
            buffer_format(&text, " %c %d", term->amount < 0 ? '-' : '+', abs(term->amount));
        }
        if (term->label) {
            buffer_format(&text, " %s", term->label);
        }
    }
    return text_or(text.bytes, "0");
}
