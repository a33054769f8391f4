#include "model/sql_functions.h"

#include "base/asset.h"
#include "model/rulebook/rulebook_load.h"
#include "model/store.h"
#include "model/time/clock.h"
#include "model/world/item.h"
#include "rules/name.h"
#include "rules/rating.h"

typedef struct {
    const char *name;
    int value_count;
    DbFunction function;
} Definition;

/* SQL can pass any number; this keeps the rules' arithmetic within an int. */
static int small(Value value)
{
    const int64_t limit = 10000000;
    return (int)max_int64(-limit, min_int64(value.number, limit));
}

static int step(Value value)
{
    return clamp_int(small(value), CR_NONE, CR_ENCOUNTER_MAX);
}

static Value spoken_key(Arena *arena, const Value *values, const void *unused)
{
    (void)unused;
    return value_text(name_key(arena, value_plain(arena, values[0])));
}

static Value cr_text(Arena *arena, const Value *values, const void *unused)
{
    (void)unused;
    return value_text(rating_format(arena, step(values[0])));
}

static Value apl(Arena *arena, const Value *values, const void *unused)
{
    (void)arena, (void)unused;
    int size = small(values[0]);
    return size > 0 ? value_number(party_level(size, small(values[1]))) : value_null();
}

static Value apl_explained(Arena *arena, const Value *values, const void *unused)
{
    (void)unused;
    int size = small(values[0]);
    return value_text(size > 0 ? party_level_explained(arena, size, small(values[1])) : NULL);
}

static Value difficulty(Arena *arena, const Value *values, const void *unused)
{
    (void)arena, (void)unused;
    return value_text(encounter_difficulty(step(values[0]), small(values[1])));
}

static Value verdict(Arena *arena, const Value *values, const void *unused)
{
    (void)arena, (void)unused;
    return value_text(treasure_verdict(values[0].number, values[1].number));
}

static Value cr_of_xp(Arena *arena, const Value *values, const void *rules)
{
    (void)arena;
    return value_number(rating_of_xp(rules, values[0].number));
}

static Value treasure_of_cr(Arena *arena, const Value *values, const void *rules)
{
    (void)arena;
    return value_number(rating_treasure_cp(rules, step(values[0])));
}

static Value xp_of_cr(Arena *arena, const Value *values, const void *rules)
{
    (void)arena;
    return value_number(rating_xp(rules, step(values[0])));
}

static Value xp_of_level(Arena *arena, const Value *values, const void *context)
{
    (void)arena;
    const Rulebook *rules = context;
    return value_number(rules->levels[clamp_int(small(values[0]), 1, LEVEL_MAX)].xp);
}

static Value level_of_xp(Arena *arena, const Value *values, const void *rules)
{
    (void)arena;
    return value_number(rating_level_of_xp(rules, values[0].number));
}

static Value is_worth_xp(Arena *arena, const Value *values, const void *unused)
{
    (void)arena, (void)unused;
    return value_number(rating_is_worth_xp(step(values[0]), small(values[1])));
}

static Value time_text(Arena *arena, const Value *values, const void *calendar)
{
    const int64_t farthest = INT64_C(1) << 48;
    int64_t time = values[0].number;
    bool is_time = values[0].type == VALUE_NUMBER && time > -farthest && time < farthest;
    return value_text(is_time ? time_format(arena, calendar, time) : NULL);
}

/* A calendar that cannot be read must not stop the query that would show what is wrong with it. */
static bool define_time_text(Work *work)
{
    Clock *clock = ARENA_NEW(work->arena, Clock);
    return clock_load(work, clock) ? db_define(work, "time_text", 1, time_text, &clock->calendar)
                                   : work->error->kind == ERROR_REFUSED;
}

static Value item_stats(Arena *arena, const Value *values, const void *outer)
{
    Error ignored;
    Work work = {.db = ((const Work *)outer)->db, .arena = arena, .error = &ignored};
    Record *item = NULL;
    bool found = store_load(&work, KIND_ITEM, values[0].number, &item);
    return value_text(found ? text_or(item_summary(arena, item), NULL) : NULL);
}

static bool define_all(Work *work, const Definition *definitions, size_t count)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = db_define(work, definitions[i].name, definitions[i].value_count,
                       definitions[i].function, work->rules);
    }
    return ok;
}

static Value style_in_play(Arena *arena, const Value *values, const void *chosen)
{
    (void)arena;
    return chosen ? value_text(chosen) : values[0];
}

bool sql_functions_choose_style(Work *work, const char *style)
{
    const char *const *styles = fields[F_STYLE].choices;
    int index = style ? text_index(styles, style) : -1;
    if (style && index < 0) {
        return FAIL_AS(ERROR_USAGE, work->error, "--style takes book or cinematic, not \"%s\"",
                       style);
    }
    work->rules = NULL;
    return db_define(work, "style_in_play", 1, style_in_play, style ? styles[index] : NULL);
}

bool sql_functions_define(Work *work)
{
    static const Definition definitions[] = {
        {"spoken_key", 1, spoken_key},       {"cr_text", 1, cr_text},       {"apl", 2, apl},
        {"apl_explained", 2, apl_explained}, {"difficulty", 2, difficulty}, {"verdict", 2, verdict},
    };
    return define_all(work, definitions, COUNT_OF(definitions)) &&
           sql_functions_choose_style(work, NULL);
}

bool sql_functions_define_with_rules(Work *work)
{
    static const Definition definitions[] = {
        {"cr_of_xp", 1, cr_of_xp},       {"treasure_of_cr", 1, treasure_of_cr},
        {"xp_of_cr", 1, xp_of_cr},       {"xp_of_level", 1, xp_of_level},
        {"level_of_xp", 1, level_of_xp}, {"is_worth_xp", 2, is_worth_xp},
    };
    return rulebook_load(work) && define_all(work, definitions, COUNT_OF(definitions)) &&
           db_define(work, "item_stats", 1, item_stats, work) &&
           db_run_script(work, asset_at("schema/report_views.sql", 0)->text) &&
           define_time_text(work);
}
