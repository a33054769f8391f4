/* Who is in a location, and how hard its encounters are. */
#include "tui/tabs/tabs.h"

#include "model/field_value.h"
#include "model/tally.h"
#include "report/view/encounter_view.h"
#include "report/view/plight_text.h"
#include "report/view/stat_block.h"
#include "tui/form/form.h"
#include "tui/form/placing.h"
#include "tui/form/stage.h"
#include "tui/tabs/pickers.h"
#include "tui/widget/dialog.h"

enum {
    ACTION_ADD = ACTION_OF_ROWS,
    ACTION_DROP,
    ACTION_MOVE,
    ACTION_GROUP,
};

static const Binding bindings[] = {
    {ACTION_ADD, {'a'}, true, "a", "add", "Add from the bestiary, or bring somebody here"},
    {ACTION_DROP, {'d'}, true, "d", "drop", "Take off the map; it stays in the list of characters"},
    {ACTION_MOVE, {'m'}, true, "m", "move", "Move to another location"},
    {ACTION_GROUP, {'g'}, true, "g", "group", "Put in an encounter group, or in none"},
    {ACTION_DELETE, {'x', PRESS_DELETE}, true, "x", NULL, "Delete; what it carries stays here"},
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", NULL, "Open the character's form"},
    STAGED_BINDINGS_END,
};

static const Column columns[] = {
    {"Name", false, 0}, {"Side", false, 4}, {"CR", true, 2},
    {"HP", true, 2},    {"AC", true, 2},    {"Group", true, 5},
};

static TabRow row_of(Arena *arena, const Roster *roster, const Occupant *occupant)
{
    const Record *record = occupant->record;
    const char *name = record_name(record);
    const char *state = gravest_condition(arena, record);
    bool pc = record_flag(record, F_PC);
    return (TabRow){
        .subject = occupant->handle,
        .data = occupant,
        .cells = {name_with_count(arena, name, occupant->count),
                  text_or(state, record_text(record, F_SIDE)),
                  pc ? "" : record_format(arena, record, F_CR),
                  record_format(arena, record, record_has(record, F_HP) ? F_HP : F_MAX_HP),
                  record_format(arena, record, F_AC), encounter_group_text(arena, occupant->group)},
        .tone = pc && !state ? TONE_STRONG : tone_of_word(state),
        .gone = roster_has_left(roster, occupant),
        .note = view_caption(arena, record)};
}

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    const Roster *roster = &draft->plan.roster;
    for (size_t i = 0; i < roster->occupants.count; i++) {
        LIST_PUSH(work->arena, rows, row_of(work->arena, roster, roster->occupants.items[i]));
    }
    if (roster->unlisted > 0) {
        LIST_PUSH(work->arena, rows, row_for_unlisted(work->arena, roster->unlisted, "characters"));
    }
    return true;
}

static bool list_totals(Work *work, const Draft *draft, Totals *totals)
{
    Arena *arena = work->arena;
    const Roster *roster = &draft->plan.roster;
    ValueList groups = roster_groups(arena, roster);
    RatingScale scale;
    bool ok = encounter_scale(work, &scale);
    for (size_t i = 0; ok && i < groups.count; i++) {
        int64_t before = 0;
        int64_t after = 0;
        ok = roster_group_xp(work, roster, groups.items[i].number, &before, &after);
        EncounterRating rating = encounter_rate(scale, after);
        LIST_PUSH(arena, totals,
                  (Total){text_format(arena, "Group %s", value_plain(arena, groups.items[i])),
                          view_rating_change(arena, encounter_rate(scale, before), rating),
                          tone_of_word(rating.difficulty)});
    }
    return ok;
}

static Handle stage_arrival(Ui *ui, Draft *draft, const Record *chosen)
{
    if (chosen->kind == KIND_CHARACTER) {
        return stage(ui, draft,
                     (Step){.type = STEP_BRING,
                            .subject = chosen->id,
                            .origin = roster_origin(ui->work->arena, chosen)});
    }
    Placement placement;
    if (!placing_ask_monsters(ui, chosen, &draft->plan.roster, &placement)) {
        return 0;
    }
    return stage(ui, draft,
                 (Step){.type = STEP_SPAWN,
                        .subject = chosen->id,
                        .quantity = placement.count,
                        .target = placement.group,
                        .templates = placement.templates});
}

static Handle stage_arrivals(Ui *ui, Draft *draft)
{
    RecordList chosen;
    Handle last = 0;
    bool picked = pick_creatures_to_add(ui, &draft->plan.roster, &chosen);
    for (size_t i = 0; picked && i < chosen.count; i++) {
        last = stage_arrival(ui, draft, chosen.items[i]);
    }
    return last;
}

static bool ask_group(Ui *ui, const Roster *roster, const Occupant *occupant, int64_t *group)
{
    Work *work = ui->work;
    int64_t unused = 0;
    if (!ui_check(ui, roster_unused_group(work, roster, &unused))) {
        return false;
    }
    const char *question =
        text_format(work->arena, "Which encounter group? %lld is unused; Enter alone is none.",
                    (long long)unused);
    const char *answer = NULL;
    Value value;
    if (!dialog_ask(ui, record_name(occupant->record), question, &answer) ||
        !ui_check(ui, field_parse(work, F_GROUP, answer, &value))) {
        return false;
    }
    *group = value.type == VALUE_NULL ? NO_GROUP : value.number;
    return true;
}

static Handle stage_on(Ui *ui, Draft *draft, const Occupant *occupant, Action action)
{
    Step step = {.type = STEP_SEND, .subject = occupant->handle};
    bool known = true;
    int last = stage_last_on(draft, STEPS_ON_PEOPLE, occupant->handle);
    if ((action == ACTION_DROP || action == ACTION_DELETE) && last >= 0 &&
        draft->change.steps.items[last].type == STEP_SPAWN) {
        stage_take_back(ui, draft, (size_t)last);
        return 0;
    }
    if (action == ACTION_MOVE) {
        known = pick_destination(ui, record_name(occupant->record), draft->change.id, &step.target);
    } else if (action == ACTION_GROUP) {
        step.type = STEP_REGROUP;
        known = ask_group(ui, &draft->plan.roster, occupant, &step.target);
    } else if (action == ACTION_DELETE || occupant->handle < 0) {
        step.type = STEP_DELETE;
    }
    return known ? stage(ui, draft, step) : 0;
}

static Handle open_character(Ui *ui, Form *form, const Occupant *occupant)
{
    Handle id = occupant->handle;
    int64_t monster = occupant->record->id;
    if (id < 0 && row_commit_first(ui, form, record_name(occupant->record))) {
        const Roster *roster = &form->draft.plan.roster;
        for (size_t i = 0; i < roster->occupants.count; i++) {
            const Record *copy = roster->occupants.items[i]->record;
            id = record_number(copy, F_FROM_MONSTER) == monster && copy->id > id ? copy->id : id;
        }
    }
    if (id > 0) {
        form_open(ui, KIND_CHARACTER, id, NULL);
    }
    return id;
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    switch (input.action) {
    case ACTION_ADD:
        return stage_arrivals(ui, &form->draft);
    case ACTION_OPEN:
        return row && row->data ? open_character(ui, form, row->data) : 0;
    case ACTION_DROP:
    case ACTION_MOVE:
    case ACTION_GROUP:
    case ACTION_DELETE:
        return row_is_present(ui, row) ? stage_on(ui, &form->draft, row->data, input.action) : 0;
    default:
        return 0;
    }
}

const RowSource people_rows = {
    .bindings = bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .family = STEPS_ON_PEOPLE,
    .empty = "Nobody is here. Press a to add monsters, or to bring somebody.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};
