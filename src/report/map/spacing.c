#include "report/map/spacing.h"

Spacing spacing_new(Arena *arena, int count, int64_t effort)
{
    Spacing spacing = {.arena = arena,
                       .values = ARENA_ARRAY(arena, int, (size_t)count),
                       .latest_rule = ARENA_ARRAY(arena, int, (size_t)count),
                       .effort = effort};
    for (int i = 0; i < count; i++) {
        spacing.latest_rule[i] = -1;
    }
    return spacing;
}

/* If the push comes round to the number that it started from, the rules cannot all hold. */
static bool enforce(Spacing *spacing, Rule rule, int origin, int most_pushes)
{
    int least = spacing->values[rule.behind] + rule.gap;
    if (spacing->values[rule.ahead] >= least) {
        return true;
    }
    if (rule.ahead == origin || (int)spacing->pushes.count >= most_pushes || spacing->effort <= 0) {
        return false;
    }
    spacing->effort--;
    LIST_PUSH(spacing->arena, &spacing->pushes, (Push){rule.ahead, spacing->values[rule.ahead]});
    spacing->values[rule.ahead] = least;
    return true;
}

static bool add_rule(Spacing *spacing, Rule rule, int most_pushes)
{
    size_t next = spacing->pushes.count;
    LIST_PUSH(spacing->arena, &spacing->rules, (KeptRule){rule, spacing->latest_rule[rule.behind]});
    spacing->latest_rule[rule.behind] = (int)spacing->rules.count - 1;

    bool ok = enforce(spacing, rule, rule.behind, most_pushes);
    for (; ok && next < spacing->pushes.count; next++) {
        int i = spacing->latest_rule[spacing->pushes.items[next].number];
        for (; ok && i >= 0; i = spacing->rules.items[i].earlier) {
            ok = enforce(spacing, spacing->rules.items[i].rule, rule.behind, most_pushes);
        }
    }
    return ok;
}

static void take_back(Spacing *spacing, size_t rule_count)
{
    while (spacing->pushes.count > 0) {
        Push push = spacing->pushes.items[--spacing->pushes.count];
        spacing->values[push.number] = push.was;
    }
    while (spacing->rules.count > rule_count) {
        KeptRule kept = spacing->rules.items[--spacing->rules.count];
        spacing->latest_rule[kept.rule.behind] = kept.earlier;
    }
}

bool spacing_require(Spacing *spacing, const Rule *rules, int count, int most_pushes)
{
    size_t rule_count = spacing->rules.count;
    spacing->pushes.count = 0;
    for (int i = 0; i < count; i++) {
        if (!add_rule(spacing, rules[i], most_pushes)) {
            take_back(spacing, rule_count);
            return false;
        }
    }
    return true;
}
