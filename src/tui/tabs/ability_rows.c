/* A character's abilities. Its own are an edit of the field that lists them; a use, or a change to
 * a rune, is written at once. */
#include "tui/tabs/tabs.h"

#include "model/world/item.h"
#include "report/view/plight_text.h"
#include "report/view/power_view.h"
#include "tui/fight/ability_dialog.h"
#include "tui/form/form.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"

enum {
    ACTION_USE = ACTION_OF_ROWS,
    ACTION_EDIT_OWN,
    ACTION_RAISE,
    ACTION_LOWER,
};

// clang-format off
static const Binding bindings[] = {
    {ACTION_USE, {'u'}, true, "u", "use", "Use it, on somebody or on itself"},
    {ACTION_NEW, {'a'}, true, "a", "add", "Give it an ability of its own"},
    {ACTION_DELETE, {'d'}, true, "d", "remove", "Take the ability away"},
    {ACTION_EDIT_OWN, {'e'}, true, "e", "edit", "Type its own abilities, with their figures"},
    {ACTION_RAISE, {'+', '='}, true, "+-", "rune level", "Raise or lower the level of its rune"},
    {ACTION_LOWER, {'-'}, false, NULL, NULL, NULL},
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", NULL, "Open the ability's form"},
    SAVE_BINDING("save", "Save"),
    ROW_BINDINGS_END,
};
// clang-format on

static const Column columns[] = {{"Ability", false, 7},
                                 {"From", false, 4},
                                 {"Lvl", true, 3},
                                 {"Left", true, 4},
                                 {"Does", false, 0}};

static Tone tone_of_power(const PowerRow *row)
{
    if (row->left == 0) {
        return TONE_DIM;
    }
    return row->power.ability->basic ? TONE_PLAIN : TONE_STRONG;
}

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    Arena *arena = work->arena;
    PowerRows powers;
    if (!power_rows_load(work, draft->plan.planned.character, &powers)) {
        return false;
    }
    for (size_t i = 0; i < powers.count; i++) {
        const PowerRow *row = &powers.items[i];
        const Power *power = &row->power;
        LIST_PUSH(arena, rows,
                  (TabRow){.subject = power->ability->id,
                           .data = power,
                           .cells = {power->ability->name, power->source,
                                     text_format(arena, "%d", power->level),
                                     power_row_supply(arena, row), row->summary},
                           .tone = tone_of_power(row),
                           .note = row->summary});
    }
    return true;
}

static bool list_totals(Work *work, const Draft *draft, Totals *totals)
{
    const Record *character = draft_record(draft);
    const char *plight = plight_text(work->arena, character);
    LIST_PUSH(work->arena, totals,
              (Total){"Its own", text_or(record_text(character, F_ABILITIES), "none"),
                      draft_typed(draft, F_ABILITIES) ? TONE_NOTICE : TONE_PLAIN});
    if (plight) {
        LIST_PUSH(work->arena, totals, (Total){"Under", plight, TONE_PLAIN});
    }
    if (draft->problems[F_ABILITIES]) {
        LIST_PUSH(work->arena, totals,
                  (Total){.text = draft->problems[F_ABILITIES], .tone = TONE_BAD});
    }
    return true;
}

/* Its own list, without whatever that says of this ability. `*was_listed` is whether it did. */
static TextList own_without(Arena *arena, const Draft *draft, int64_t ability, bool *was_listed)
{
    const Rulebook *rules = draft->plan.planned.character->rules;
    TextList all = text_split(arena, record_text(draft_record(draft), F_ABILITIES), ";");
    TextList kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        Grant grant;
        if (!grant_read(arena, rules, all.items[i], &grant) || grant.ability->id != ability) {
            LIST_PUSH(arena, &kept, all.items[i]);
        }
    }
    *was_listed = kept.count < all.count;
    return kept;
}

static Handle add_own(Ui *ui, Draft *draft)
{
    Arena *arena = ui->work->arena;
    RecordPicker picker = {.title = "Which ability?",
                           .listings = &(Listing){.kind = KIND_ABILITY},
                           .listing_count = 1};
    Picked picked;
    bool was_listed = false;
    if (!record_picker_run(ui, &picker, "", 0, &picked)) {
        return 0;
    }
    TextList own = own_without(arena, draft, picked.record->id, &was_listed);
    LIST_PUSH(arena, &own, record_name(picked.record));
    draft_edit(ui, draft, F_ABILITIES, text_join(arena, own, "; "));
    return picked.record->id;
}

/* The item that gives the power, or NULL. */
static const Record *item_of(const Draft *draft, const Power *power)
{
    RecordList items = draft->plan.planned.character->items;
    for (size_t i = 0; i < items.count; i++) {
        if (record_number(items.items[i], F_POWER) == power->ability->id &&
            text_equal(record_name(items.items[i]), power->source)) {
            return items.items[i];
        }
    }
    return NULL;
}

/* What a class gives, or everybody has, is taken away by listing it as "no Sleep". */
static void take_away(Ui *ui, Draft *draft, const Power *power)
{
    Arena *arena = ui->work->arena;
    if (item_of(draft, power)) {
        ui_say(ui, TONE_NOTICE, "That comes with %s, which is on the Inventory tab.",
               power->source);
        return;
    }
    bool was_listed = false;
    TextList own = own_without(arena, draft, power->ability->id, &was_listed);
    if (!was_listed) {
        LIST_PUSH(arena, &own, text_format(arena, "no %s", power->ability->name));
    }
    draft_edit(ui, draft, F_ABILITIES, text_join(arena, own, "; "));
}

static void edit_own(Ui *ui, Draft *draft)
{
    const char *text = draft_typed(draft, F_ABILITIES);
    text = text ? text : text_or(record_text(draft_record(draft), F_ABILITIES), "");
    if (dialog_amend(ui, "Its own abilities",
                     "Like this: Breath weapon (6d6 cold, DC 17); Rage; no Sleep", NULL, &text)) {
        draft_edit(ui, draft, F_ABILITIES, text);
    }
}

static void change_level(Ui *ui, const Draft *draft, const Power *power, int change)
{
    Arena *arena = ui->work->arena;
    const Record *rune = item_of(draft, power);
    if (!rune || !item_is(rune, "rune")) {
        ui_say(ui, TONE_NOTICE, "%s does not come from a rune.", power->ability->name);
        return;
    }
    int level = power->level + change;
    Command set =
        command_set(arena, KIND_ITEM, rune->id, F_POWER_LEVEL, text_format(arena, "%d", level));
    if (ui_command(ui, &set)) {
        ui_say(ui, TONE_GOOD, "%s is now of level %d. z undoes that.", record_name(rune), level);
    }
}

/* The party comes first. */
static bool pick_target(Ui *ui, const Power *power, int64_t user, int64_t *target)
{
    Listing living = {
        .kind = KIND_CHARACTER, .condition = "t.alive", .sort = F_PC, .descending = true};
    const char *title = text_format(ui->work->arena, "%s on whom?", power->ability->name);
    *target = power->ability->targets == TARGETS_FOES ? 0 : user;
    return record_picker_choose(ui, title, living, NULL, target);
}

static void use(Ui *ui, const Draft *draft, const Power *power)
{
    Deed deed = {.type = DEED_USE, .who = draft->change.id};
    if (power->ability->targets == TARGETS_SELF || pick_target(ui, power, deed.who, &deed.target)) {
        ability_ask_to_use(ui, power, deed, true);
    }
}

static void act_on_power(Ui *ui, Draft *draft, const Power *power, Action action)
{
    bool changes_level = action == ACTION_RAISE || action == ACTION_LOWER;
    if (action == ACTION_OPEN) {
        form_open(ui, KIND_ABILITY, power->ability->id, NULL);
    } else if (action == ACTION_DELETE) {
        take_away(ui, draft, power);
    } else if ((changes_level || action == ACTION_USE) && draft_has_work(draft)) {
        /* The rows show the draft, and these two act on the file. */
        ui_say(ui, TONE_NOTICE, "That is written at once, so save first: Ctrl-S.");
    } else if (changes_level) {
        change_level(ui, draft, power, action == ACTION_RAISE ? 1 : -1);
    } else if (action == ACTION_USE) {
        use(ui, draft, power);
    }
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    if (input.action == ACTION_NEW) {
        return add_own(ui, &form->draft);
    }
    if (input.action == ACTION_EDIT_OWN) {
        edit_own(ui, &form->draft);
    } else if (row && row->data) {
        act_on_power(ui, &form->draft, row->data, input.action);
    }
    return 0;
}

const RowSource ability_rows = {
    .bindings = bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .empty = "It has no abilities. a adds one.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};
