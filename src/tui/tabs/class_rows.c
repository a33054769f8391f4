/* A character's classes, each with what its levels have given. */
#include "tui/tabs/tabs.h"

#include "game/levelling.h"
#include "model/field_value.h"
#include "report/view/change_text.h"
#include "tui/form/form.h"
#include "tui/form/stage.h"
#include "tui/tabs/class_steps.h"

enum {
    ACTION_ADD = ACTION_OF_ROWS,
    ACTION_LEVEL_UP,
    ACTION_LEVEL_DOWN,
    ACTION_DROP,
    ACTION_HIT_DICE,
    ACTION_FAVOR,
};

static const Binding bindings[] = {
    {ACTION_ADD, {'a'}, true, "a", "add", "Add a class"},
    {ACTION_LEVEL_UP, {'+', 'l'}, true, "+", "level up", "Gain a level in this class; also l"},
    {ACTION_LEVEL_DOWN, {'-'}, true, "-", "down", "Lose a level"},
    {ACTION_DROP, {'d', PRESS_DELETE}, true, "d", NULL, "Drop the whole class"},
    {ACTION_HIT_DICE, {'r'}, true, "r", "roll", "Roll, type or average all of its hit dice"},
    {ACTION_FAVOR, {'f'}, true, "f", "favor", "Make it the favored class, or stop"},
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", NULL, "Open the class's own form"},
    STAGED_BINDINGS_END,
};

static const Column columns[] = {
    {"Class", false, 0}, {"Level", true, 5},  {"Hit dice", false, 8},
    {"BAB", true, 3},    {"Saves", false, 5},
};

static TabRow row_of(Arena *arena, const Character *character, const ClassLevels *levels, bool gone)
{
    const ClassRule *rule = levels->rule;
    const ClassLevel *gained = class_level_of(levels);
    int ranks = class_skill_points(levels, character->sheet.scores[INT]);
    return (TabRow){
        .subject = rule->id,
        .data = levels,
        .cells = {text_format(arena, "%s%s", rule->name, levels->favored ? " (favored)" : ""),
                  text_format(arena, "%d", levels->level),
                  text_format(arena, "%dd%d %s %d", levels->level, rule->hit_die,
                              levels->hit_points ? "=" : "avg",
                              levelling_hit_points(character, levels)),
                  text_format(arena, "%+d", gained->bab),
                  text_format(arena, "%+d/%+d/%+d", gained->saves[0], gained->saves[1],
                              gained->saves[2])},
        .tone = TONE_STRONG,
        .gone = gone,
        .note = text_format(arena, "%s %d gives %s. + gains a level.",
                            text_capitalize(arena, rule->name), levels->level,
                            text_counted(arena, ranks, "skill rank"))};
}

/* Up to the next level, which shows what is to come. */
static void add_features(Arena *arena, const ClassLevels *levels, int stored_level, Rows *rows)
{
    for (int level = 1; level <= min_int(levels->level + 1, LEVEL_MAX); level++) {
        const char *features = levels->rule->levels[level].features;
        if (!features) {
            continue;
        }
        const char *remark = "";
        Tone tone = TONE_PLAIN;
        if (level > levels->level) {
            remark = " (next)";
            tone = TONE_DIM;
        } else if (level > stored_level) {
            remark = " (new)";
            tone = TONE_GOOD;
        }
        const char *listed = text_replace(arena, features, ";", ",");
        TabRow row = {.subject = levels->rule->id,
                      .data = levels,
                      .cells = {text_format(arena, "%4d  %s%s", level, listed, remark)},
                      .is_remark = true,
                      .tone = tone,
                      .note = text_format(arena, "Level %d: %s", level, listed)};
        LIST_PUSH(arena, rows, row);
    }
}

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    Arena *arena = work->arena;
    const Character *planned = draft->plan.planned.character;
    const Character *stored = draft->plan.stored.character;
    for (size_t i = 0; i < planned->creature.classes.count; i++) {
        const ClassLevels *levels = &planned->creature.classes.items[i];
        const ClassLevels *before = levelling_find(stored, levels->rule->id);
        LIST_PUSH(arena, rows, row_of(arena, planned, levels, false));
        add_features(arena, levels, before ? before->level : 0, rows);
    }
    for (size_t i = 0; i < stored->creature.classes.count; i++) {
        const ClassLevels *levels = &stored->creature.classes.items[i];
        if (!levelling_find(planned, levels->rule->id)) {
            LIST_PUSH(arena, rows, row_of(arena, stored, levels, true));
        }
    }
    return true;
}

static const char *changes(Arena *arena, const Plan *plan, const FieldId *shown)
{
    Buffer text = {.arena = arena};
    for (; *shown; shown++) {
        view_add_change(&text, text_format(arena, "%s ", fields[*shown].label),
                        text_or(record_format(arena, plan->stored.record, *shown), "none"),
                        text_or(record_format(arena, plan->planned.record, *shown), "none"));
    }
    return buffer_text(&text);
}

static bool list_totals(Work *work, const Draft *draft, Totals *totals)
{
    static const FieldId of_a_pc[] = {F_LEVEL, F_MAX_HP, F_XP, F_XP_NEEDED, F_NONE};
    static const FieldId of_an_npc[] = {F_LEVEL, F_MAX_HP, F_CR, F_NONE};
    static const FieldId in_a_fight[] = {F_BAB, F_FORT, F_REF, F_WILL, F_NONE};
    Arena *arena = work->arena;
    bool pc = record_flag(draft_record(draft), F_PC);
    LIST_PUSH(arena, totals,
              (Total){.text = changes(arena, &draft->plan, pc ? of_a_pc : of_an_npc)});
    LIST_PUSH(arena, totals, (Total){.text = changes(arena, &draft->plan, in_a_fight)});
    return true;
}

/* A level that is only staged is taken back, and its own roll with it. */
static Handle lose_level(Ui *ui, Draft *draft, Handle class)
{
    int last = stage_last_on(draft, STEPS_ON_CLASSES, class);
    const Step *step = last >= 0 ? &draft->change.steps.items[last] : NULL;
    if (step && step->type == STEP_LEVEL_UP && step->quantity == 1) {
        stage_take_back(ui, draft, (size_t)last);
        return class;
    }
    return stage(ui, draft, (Step){.type = STEP_LEVEL_DOWN, .subject = class, .quantity = 1});
}

static Handle stage_on(Ui *ui, Draft *draft, const ClassLevels *levels, Action action)
{
    switch (action) {
    case ACTION_LEVEL_UP:
        return stage_level_up(ui, draft, levels);
    case ACTION_HIT_DICE:
        return stage_hit_dice(ui, draft, levels);
    case ACTION_FAVOR:
        return stage_favor(ui, draft, levels);
    case ACTION_LEVEL_DOWN:
        return lose_level(ui, draft, levels->rule->id);
    default:
        return stage(ui, draft, (Step){.type = STEP_LEVEL_DOWN, .subject = levels->rule->id});
    }
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    if (input.action == ACTION_ADD || (input.action == ACTION_LEVEL_UP && !row)) {
        return stage_new_class(ui, &form->draft);
    }
    if (input.action == ACTION_OPEN && row && row->data) {
        form_open(ui, KIND_CLASS, row->subject, "progression");
    } else if (input.action > ACTION_ADD && row_is_present(ui, row)) {
        return stage_on(ui, &form->draft, row->data, input.action);
    }
    return 0;
}

const RowSource class_rows = {
    .bindings = bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .family = STEPS_ON_CLASSES,
    .empty = "No class, so this is a monster. Press a to add one.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};
