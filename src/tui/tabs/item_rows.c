/* What a character carries, what lies in a location, and what a container holds. */
#include "tui/tabs/tabs.h"

#include "model/world/item.h"
#include "report/view/change_text.h"
#include "rules/measure.h"
#include "tui/form/form.h"
#include "tui/tabs/item_steps.h"

enum {
    ACTION_ADD = ACTION_OF_ROWS,
    ACTION_DROP,
    ACTION_EQUIP,
    ACTION_TRADE,
    ACTION_PUT,
    ACTION_MOVE,
    ACTION_DESTROY,
    ACTION_IDENTIFY,
    ACTION_BUY,
    ACTION_BUY_AS_AGREED,
    ACTION_SELL,
    ACTION_SELL_AS_AGREED,
    ACTION_PAY,
    ACTION_EARN,
    ACTION_KEEP_TOTALS,
    ACTION_END_OF_ITEMS,
};

// clang-format off
#define ADD {ACTION_ADD, {'a'}, true, "a", "add", "Add from the world or the catalogue"}
#define TRADE {ACTION_TRADE, {'t'}, true, "t", "trade", "Trade to a character"}
#define PUT {ACTION_PUT, {'p'}, true, "p", "put", "Put in a container, or take out"}
#define MOVE(hint) {ACTION_MOVE, {'m'}, true, "m", (hint), "Move to any location"}
#define DESTROY {ACTION_DESTROY, {'x', PRESS_DELETE}, true, "x", NULL, "Destroy or use up"}
#define OPEN {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", NULL, "Open the item's form"}

static const Binding inventory_bindings[] = {
    ADD,
    {ACTION_DROP, {'d'}, true, "d", "drop", "Drop where the character stands"},
    {ACTION_EQUIP, {'e'}, true, "e", "equip", "Equip or unequip"},
    TRADE,
    PUT,
    MOVE(NULL),
    DESTROY,
    {ACTION_BUY, {'b'}, false, "b", NULL, "Buy from the catalogue, making change"},
    {ACTION_SELL, {'s'}, true, "s", NULL, "Sell at half price, or a trade good at full"},
    {ACTION_BUY_AS_AGREED, {'B'}, false, "B", NULL, "Buy at a price that you type"},
    {ACTION_SELL_AS_AGREED, {'S'}, true, "S", NULL, "Sell at a price that you type"},
    {ACTION_PAY, {'-'}, false, "-", NULL, "Pay a sum, such as for an inn"},
    {ACTION_EARN, {'+'}, false, "+", NULL, "Earn a sum, such as a reward"},
    {ACTION_IDENTIFY, {'i'}, true, "i", NULL, "Identify"},
    OPEN,
    {ACTION_KEEP_TOTALS, {'k'}, false, "k", NULL,
     "Say whether the typed numbers include the staged gear"},
    STAGED_BINDINGS_END,
};
// clang-format on

static const Binding location_bindings[] = {
    ADD,
    {ACTION_DROP, {'d'}, true, "d", "drop", "Take it off the map; it stays in the list of items"},
    MOVE("move"),
    TRADE,
    PUT,
    DESTROY,
    OPEN,
    STAGED_BINDINGS_END,
};

static const Binding content_bindings[] = {
    ADD,
    {ACTION_DROP, {'d'}, true, "d", "drop", "Take it out, and leave it beside this container"},
    MOVE("move"),
    TRADE,
    PUT,
    DESTROY,
    OPEN,
    STAGED_BINDINGS_END,
};

/* Only a character has the last of these. */
static const Column columns[] = {
    {"Item", false, 0}, {"Qty", true, 3}, {"lb", true, 2}, {"Value", true, 5}, {"Slot", false, 4},
};

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    Arena *arena = work->arena;
    const Stock *stock = &draft->plan.stock;
    StockRows stacks = stock_rows(arena, stock);
    for (size_t i = 0; i < stacks.count; i++) {
        const StockRow *from = &stacks.items[i];
        const Record *item = from->stack->item;
        const char *name =
            text_format(arena, "%*s%s", 2 * from->depth, "", item_title(arena, item));
        /* A payment can use up several stacks, and its mark is on only one. */
        bool is_spent = from->stack->destroyed && item_is(item, "coins");
        TabRow row = {.subject = from->stack->handle,
                      .data = from->stack,
                      .cells = {name, value_plain(arena, item->values[F_QUANTITY]),
                                weight_format(arena, item_weight(item)),
                                money_format(arena, item_value_cp(item)),
                                is_spent ? "spent" : slot_label(arena, record_text(item, F_SLOT))},
                      .gone = from->gone,
                      .note = item_caption(arena, item)};
        LIST_PUSH(arena, rows, row);
    }
    if (stock->unlisted > 0) {
        LIST_PUSH(arena, rows, row_for_unlisted(arena, stock->unlisted, "items"));
    }
    return true;
}

static Total total_held(Arena *arena, const Stock *stock)
{
    Holdings now = stock_holdings(stock);
    Buffer text = {.arena = arena};
    view_add_change(&text, "value ", money_format(arena, stock->before.value_cp),
                    money_format(arena, now.value_cp));
    view_add_change(&text, "weight ", weight_format(arena, stock->before.weight_lb),
                    weight_format(arena, now.weight_lb));
    buffer_add(&text, stock->unlisted > 0 ? " lb  of those listed" : " lb");
    return (Total){record_name(stock->owner), buffer_text(&text), TONE_PLAIN};
}

/* Only while the steps change it. */
static void add_purse(Arena *arena, const Person *person, Totals *totals)
{
    int64_t before = record_number(&person->before, F_COINS);
    int64_t after = record_number(person->character->record, F_COINS);
    Buffer text = {.arena = arena};
    if (before != after) {
        view_add_change(&text, "", money_format(arena, before), money_format(arena, after));
        LIST_PUSH(arena, totals, (Total){"Coins", buffer_text(&text), TONE_PLAIN});
    }
}

static bool list_totals(Work *work, const Draft *draft, Totals *totals)
{
    Arena *arena = work->arena;
    const Stock *stock = &draft->plan.stock;
    if (draft->change.keep_totals) {
        const char *text = "The typed numbers are held: they include this gear. k changes that.";
        LIST_PUSH(arena, totals, (Total){.text = text, .tone = TONE_NOTICE});
    }
    if (!stock->actor) {
        LIST_PUSH(arena, totals, total_held(arena, stock));
    }
    for (size_t i = 0; i < stock->people.count; i++) {
        const Person *person = stock->people.items[i];
        const Record *after = person->character->record;
        LIST_PUSH(arena, totals,
                  (Total){record_name(after), view_change(arena, &person->before, after),
                          tone_of_word(record_text(after, F_LOAD))});
    }
    if (stock->actor) {
        add_purse(arena, stock->people.items[0], totals);
    }
    return true;
}

/* A new stack has its id only after the commit: it is then the newest of its name. */
static Handle written_as(const Stock *stock, const char *name)
{
    Handle newest = 0;
    for (size_t i = 0; i < stock->stacks.count; i++) {
        const Stack *stack = stock->stacks.items[i];
        if (stack->was_held && stack->handle > newest &&
            text_equal(record_name(stack->item), name)) {
            newest = stack->handle;
        }
    }
    return newest;
}

static Handle open_item(Ui *ui, Form *form, const Stack *stack)
{
    Handle id = stack->handle;
    const char *name = text_copy(ui->work->arena, record_name(stack->item));
    if (id < 0) {
        id = row_commit_first(ui, form, name) ? written_as(&form->draft.plan.stock, name) : 0;
    }
    if (id > 0) {
        form_open(ui, KIND_ITEM, id, NULL);
    }
    return id;
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    static Handle (*const stagers[ACTION_END_OF_ITEMS])(Ui *, Draft *, const Stack *) = {
        [ACTION_DROP] = stage_drop,
        [ACTION_EQUIP] = stage_equip,
        [ACTION_TRADE] = stage_trade,
        [ACTION_PUT] = stage_put,
        [ACTION_MOVE] = stage_move,
        [ACTION_DESTROY] = stage_destroy,
        [ACTION_IDENTIFY] = stage_identify,
        [ACTION_SELL] = stage_sell,
        [ACTION_SELL_AS_AGREED] = stage_sell_as_agreed,
    };
    Draft *draft = &form->draft;
    const Record *owner = draft_record(draft);
    Action action = input.action;
    if (action == ACTION_ADD && owner->kind == KIND_ITEM && !item_is(owner, "container")) {
        ui_say(ui, TONE_NOTICE, "%s is not a container. Its type is on the Details tab.",
               record_name(owner));
    } else if (action == ACTION_ADD) {
        return stage_add(ui, draft);
    } else if (action == ACTION_BUY || action == ACTION_BUY_AS_AGREED) {
        return stage_buy(ui, draft, action == ACTION_BUY_AS_AGREED);
    } else if (action == ACTION_PAY || action == ACTION_EARN) {
        return stage_sum(ui, draft, action == ACTION_PAY ? STEP_PAY : STEP_EARN);
    } else if (action == ACTION_KEEP_TOTALS) {
        stage_toggle_totals(ui, draft);
    } else if (action == ACTION_OPEN && row && row->data) {
        return open_item(ui, form, row->data);
    } else if (action < ACTION_END_OF_ITEMS && stagers[action] && row_is_present(ui, row)) {
        return stagers[action](ui, draft, row->data);
    }
    return 0;
}

const RowSource inventory_rows = {
    .bindings = inventory_bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .family = STEPS_ON_ITEMS,
    .empty = "Nothing yet. Press a to add something.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};

const RowSource location_item_rows = {
    .bindings = location_bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns) - 1,
    .family = STEPS_ON_ITEMS,
    .empty = "Nothing lies here. Press a to add something.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};

const RowSource content_rows = {
    .bindings = content_bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns) - 1,
    .family = STEPS_ON_ITEMS,
    .empty = "It holds nothing. If it is a container, press a to fill it.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};
