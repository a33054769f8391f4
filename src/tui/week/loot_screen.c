/* The loot screen's keys. */
#include "tui/week/loot_screen.h"

#include "base/unicode.h"
#include "model/world/item.h"
#include "tui/week/loot_table.h"
#include "tui/widget/dialog.h"
#include "tui/widget/money_dialog.h"
#include "tui/widget/picker.h"

enum {
    ACTION_IDENTIFY = ACTION_OWN,
    ACTION_KEEP,
    ACTION_GIVE,
    ACTION_SELL,
    ACTION_SELL_AS_AGREED,
    ACTION_IDENTIFY_ALL,
    ACTION_KEEP_REST,
    ACTION_SELL_REST,
    ACTION_EXCHANGE,
    ACTION_UNSTAGE,
    ACTION_TAKE_BACK,
};

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_IDENTIFY, {'i'}, true, "i", "identify", "Identify it"},
        {ACTION_KEEP, {'k'}, true, "k", "keep", "Keep it; whoever has the most room carries it"},
        {ACTION_GIVE, {'g', PRESS_ENTER}, true, "g", "give",
         "Hand it to one of the party; also Enter"},
        {ACTION_SELL, {'s'}, true, "s", "sell", "Sell it at half price, or a trade good at full"},
        {ACTION_SELL_AS_AGREED, {'p'}, true, "p", NULL, "Sell it at a price that you type"},
        {ACTION_IDENTIFY_ALL, {'I'}, false, "I", NULL, "Identify everything that is not hidden"},
        {ACTION_KEEP_REST, {'K'}, false, "K", NULL, "Keep all the rest"},
        {ACTION_SELL_REST, {'S'}, false, "S", "sell rest", "Sell all the rest that can be sold"},
        {ACTION_EXCHANGE, {'c'}, false, "c", NULL,
         "Pay the shares in a few coins, or again in those that were found"},
        {ACTION_SEARCH, {'/'}, false, "/", NULL, "Go to a row by typing part of its name"},
        {ACTION_UNSTAGE, {'u'}, true, "u", NULL, "Unstage the row's last step"},
        {ACTION_TAKE_BACK, {'z'}, false, "z", NULL,
         "Unstage the last step; with none, undo the campaign's last change"},
        REDO_BINDING(NULL),
        SAVE_BINDING("commit", "Commit the steps, and share the coins"),
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "back",
         "Back, asking before work is discarded"},
        HELP_BINDING("help"),
        QUIT_BINDING(NULL),
        {0},
    };
    // clang-format on
    return ((const LootTable *)state)->search.active ? search_bindings : bindings;
}

static bool replan(Ui *ui, LootTable *table)
{
    arena_reset(table->work.arena);
    table->work.rules = NULL;
    bool ok = db_begin_read(&table->work) && loot_plan(&table->work, &table->loot, &table->plan);
    db_rollback(table->work.db);
    if (!ok) {
        table->plan = (LootPlan){0};
    }
    return ui_check(ui, ok);
}

/* NULL if every step can be done. */
static const Outcome *first_refused(const LootTable *table)
{
    const Outcome *outcomes = table->plan.outcomes;
    for (size_t i = 0; outcomes && i < table->loot.steps.count; i++) {
        if (outcomes[i].problem) {
            return &outcomes[i];
        }
    }
    return NULL;
}

static void remove_step(StepList *steps, size_t index)
{
    for (size_t i = index + 1; i < steps->count; i++) {
        steps->items[i - 1] = steps->items[i];
    }
    steps->count--;
}

/* Plans again, and unstages what can not or no longer be done. False if there was any. */
static bool settle(Ui *ui, LootTable *table)
{
    bool all_stand = true;
    while (replan(ui, table)) {
        const Outcome *outcome = first_refused(table);
        if (!outcome) {
            return all_stand;
        }
        ui_say(ui, TONE_BAD, "Cannot %s: %s.", outcome->text, outcome->problem);
        remove_step(&table->loot.steps, (size_t)(outcome - table->plan.outcomes));
        all_stand = false;
    }
    return false;
}

static void refresh(Ui *ui, void *state)
{
    settle(ui, state);
}

static bool pick_member(Ui *ui, const LootPlan *plan, const char *what, int64_t *id)
{
    Arena *arena = ui->work->arena;
    ValueList members = {0};
    for (size_t i = 0; i < plan->party_size; i++) {
        const Record *member = plan->stock.people.items[i]->character->record;
        LIST_PUSH(arena, &members, value_reference(member->id, record_name(member)));
    }
    Value chosen = value_null();
    bool ok = picker_choose(ui, text_format(arena, "Give %s to", what), members, "", &chosen);
    *id = chosen.number;
    return ok;
}

static bool ask_about(Ui *ui, const LootTable *table, const LootRow *row, Action action, Step *step)
{
    const char *name = record_name(row->stack->item);
    int most = row->unclaimed;
    if (action == ACTION_IDENTIFY) {
        step->type = STEP_IDENTIFY;
        return true;
    }
    if (most == 0) {
        ui_say(ui, TONE_NOTICE, "%s is spoken for. u unstages that.", name);
        return false;
    }
    step->type = action == ACTION_KEEP || action == ACTION_GIVE ? STEP_TRADE : STEP_SELL;
    step->quantity = most;
    return (action != ACTION_GIVE || pick_member(ui, &table->plan, name, &step->target)) &&
           (most == 1 || dialog_quantity(ui, name, most, most, &step->quantity)) &&
           (action != ACTION_SELL_AS_AGREED ||
            money_dialog(ui,
                         text_format(ui->work->arena, "The price of %d %s", step->quantity, name),
                         &step->target, NULL));
}

/* The cursor goes on once a row is dealt with, so that one key after another works down the list.
 */
static void decide(Ui *ui, LootTable *table, const LootRow *row, Action action)
{
    Step step = {.subject = row->stack->handle};
    if (!ask_about(ui, table, row, action, &step)) {
        return;
    }
    step.label =
        text_format(table->arena, "%s %s", step.type == STEP_TRADE ? "give" : step_names[step.type],
                    record_name(row->stack->item));
    loot_add_step(table->arena, &table->loot, step);
    row = settle(ui, table) ? loot_selected(table) : NULL;
    if (row && row->unclaimed == 0) {
        list_cursor_handle(&table->cursor, (Input){.action = ACTION_DOWN}, table->plan.rows.count);
    }
}

static void decide_the_rest(Ui *ui, LootTable *table, StepType type)
{
    size_t before = table->loot.steps.count;
    bool ok = db_begin_read(ui->work) &&
              loot_add_for_the_rest(ui->work, table->arena, &table->loot, type);
    db_rollback(ui->work->db);
    if (ui_check(ui, ok) && settle(ui, table)) {
        ui_say(ui, TONE_GOOD, "Staged %s.",
               text_counted(ui->work->arena, (int64_t)(table->loot.steps.count - before), "step"));
    }
}

/* The last step on the row, or for NULL the last of all. */
static void unstage(Ui *ui, LootTable *table, const LootRow *row)
{
    StepList *steps = &table->loot.steps;
    for (size_t i = steps->count; i > 0; i--) {
        if (!row || steps->items[i - 1].subject == row->stack->handle) {
            remove_step(steps, i - 1);
            settle(ui, table);
            return;
        }
    }
    ui_say(ui, TONE_NOTICE, "No step is staged on this row.");
}

static void commit(Ui *ui, LootTable *table)
{
    Arena *arena = ui->work->arena;
    if (!settle(ui, table)) {
        return;
    }
    size_t count = table->loot.steps.count;
    if (count == 0 && table->plan.each_cp == 0) {
        ui_say(ui, TONE_NOTICE, "Nothing is staged, and there are no coins to share.");
        return;
    }
    Buffer question = {.arena = arena};
    for (size_t i = 0; table->plan.outcomes && i < count; i++) {
        buffer_format(&question, "%s\n", unicode_printable(arena, table->plan.outcomes[i].text));
    }
    buffer_format(&question, "%s\n\nCommit the loot?", loot_summary(arena, &table->plan));
    if (dialog_confirm(ui, "Loot", buffer_text(&question)) &&
        ui_command(ui, &(Command){.type = COMMAND_LOOT, .loot = &table->loot})) {
        table->loot.steps.count = 0;
        ui_say(ui, TONE_GOOD, "Done: %s. z undoes it.", ui->game->events.items[0].text);
    }
}

static bool has_work(const void *state)
{
    return ((const LootTable *)state)->loot.steps.count > 0;
}

static TextList names_of(Arena *arena, const LootPlan *plan)
{
    TextList names = {0};
    for (size_t i = 0; i < plan->rows.count; i++) {
        LIST_PUSH(arena, &names, item_title(arena, plan->rows.items[i].stack->item));
    }
    return names;
}

static void handle(Ui *ui, void *state, Input input)
{
    LootTable *table = state;
    const LootRow *row = loot_selected(table);
    Action action = input.action;
    if (list_cursor_handle(&table->cursor, input, table->plan.rows.count)) {
        return;
    }
    if (table->search.active) {
        search_bar_jump(ui, &table->search, input, names_of(ui->work->arena, &table->plan),
                        &table->cursor);
    } else if (action == ACTION_SEARCH) {
        search_bar_open(&table->search, table->arena);
    } else if (action == ACTION_BACK) {
        dialog_leave(ui, has_work(table) ? "what is staged" : NULL);
    } else if (action == ACTION_SAVE) {
        commit(ui, table);
    } else if (action == ACTION_EXCHANGE) {
        table->loot.exchanges = !table->loot.exchanges;
        settle(ui, table);
    } else if (action == ACTION_TAKE_BACK && !has_work(table)) {
        ui_step_through_history(ui, COMMAND_UNDO);
    } else if (action == ACTION_TAKE_BACK || (row && action == ACTION_UNSTAGE)) {
        unstage(ui, table, action == ACTION_UNSTAGE ? row : NULL);
    } else if (action == ACTION_IDENTIFY_ALL) {
        decide_the_rest(ui, table, STEP_IDENTIFY);
    } else if (action == ACTION_KEEP_REST || action == ACTION_SELL_REST) {
        decide_the_rest(ui, table, action == ACTION_KEEP_REST ? STEP_TRADE : STEP_SELL);
    } else if (row && action >= ACTION_IDENTIFY && action <= ACTION_SELL_AS_AGREED) {
        decide(ui, table, row, action);
    }
}

void loot_screen_run(Ui *ui, int64_t location, int64_t group)
{
    static const ScreenType type = {.bindings = bindings_of,
                                    .draw = loot_draw,
                                    .handle = handle,
                                    .refresh = refresh,
                                    .has_work = has_work};
    LootTable table = {.arena = arena_new(),
                       .loot = {.location = location, .group = group},
                       .work = ui_work_in(ui, arena_new())};
    if (replan(ui, &table)) {
        ui_run(ui, &type, &table);
    }
    arena_free(table.work.arena);
    arena_free(table.arena);
}
