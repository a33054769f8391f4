#include "tui/form/inventory_tab.h"

#include "base/unicode.h"
#include "report/record_view.h"
#include "tui/form/inventory_rows.h"
#include "tui/form/stage.h"
#include "tui/widget/pager.h"

#include <string.h>

const Binding *inventory_tab_bindings(const InventoryTab *tab)
{
    static const Binding bindings[] = {
        {ACTION_ADD, {'a'}, true, "a", "add", "Add from the world or the catalogue"},
        {ACTION_DROP, {'d'}, true, "d", "drop", "Drop where the character stands"},
        {ACTION_EQUIP, {'e'}, true, "e", "equip", "Equip or unequip"},
        {ACTION_TRADE, {'t'}, true, "t", "trade", "Trade to another character"},
        {ACTION_PUT, {'p'}, true, "p", "put", "Put in a container, or take out"},
        {ACTION_UNSTAGE, {'u'}, true, "u", "unstage", "Unstage the row's last step"},
        {ACTION_SAVE,
         {CONTROL('S'), PRESS_F10},
         false,
         "^S",
         "commit",
         "Commit the staged steps; also F10"},
        {ACTION_BACK,
         {PRESS_ESCAPE},
         false,
         "Esc",
         "back",
         "Back, asking before work is discarded"},
        {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", NULL, "Look at the item"},
        {ACTION_SEARCH, {'/'}, false, "/", NULL, "Search"},
        {ACTION_KEEP_TOTALS,
         {'k'},
         false,
         "k",
         NULL,
         "Say whether the typed numbers include the staged gear"},
        {ACTION_UNDO, {'z'}, false, "z, Z", NULL, "Undo or redo the campaign's last change"},
        {ACTION_REDO, {'Z'}, false, NULL, NULL, NULL},
        {ACTION_HELP, {'?'}, false, "?", "help", NULL},
        {ACTION_QUIT, {'q'}, false, "q", NULL, "Quit"},
        {0},
    };
    return tab->search.active ? search_bindings : bindings;
}

static void jump_to_match(Ui *ui, InventoryTab *tab, const Draft *draft, InventoryRows rows)
{
    Arena *arena = ui->work->arena;
    const char *wanted = unicode_fold(arena, text_input_text(&tab->search.input));
    for (size_t i = 0; *wanted && i < rows.count; i++) {
        if (strstr(unicode_fold(arena, inventory_row_name(draft, &rows.items[i])), wanted)) {
            tab->cursor.selected = (int)i;
            return;
        }
    }
    if (*wanted) {
        ui_say(ui, TONE_NOTICE, "Nothing matches.");
    }
}

static void select_stack(Ui *ui, InventoryTab *tab, const Draft *draft, Handle handle)
{
    InventoryRows rows = inventory_rows(ui->work->arena, draft);
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.items[i].stack && rows.items[i].stack->handle == handle) {
            tab->cursor.selected = (int)i;
        }
    }
}

static void look_at(Ui *ui, const Record *item)
{
    Document document = {.arena = ui->work->arena};
    if (ui_check(ui, view_loaded_record(ui->work, item, &document))) {
        pager_show(ui, "Item", &document);
    }
}

/* Returns the stack that the cursor should follow, or 0. */
static Handle act_on_row(Ui *ui, Draft *draft, const InventoryRow *row, Action action)
{
    static Handle (*const stagers[])(Ui *, Draft *, const Stack *) = {[ACTION_DROP] = stage_drop,
                                                                      [ACTION_EQUIP] = stage_equip,
                                                                      [ACTION_TRADE] = stage_trade,
                                                                      [ACTION_PUT] = stage_put};
    bool stages = action < (int)COUNT_OF(stagers) && stagers[action];
    Handle handle = row->stack ? row->stack->handle : 0;
    if (action == ACTION_UNSTAGE && row->step >= 0) {
        stage_take_back(ui, draft, (size_t)row->step);
    } else if (action == ACTION_UNSTAGE) {
        ui_say(ui, TONE_NOTICE, "No step is staged on this row.");
    } else if (action == ACTION_OPEN && row->stack) {
        look_at(ui, row->stack->item);
    } else if (stages && !row->stack) {
        ui_say(ui, TONE_NOTICE, "That step can no longer be done. u unstages it.");
    } else if (stages && row->gone) {
        ui_say(ui, TONE_NOTICE,
               "That is no longer carried. u unstages the step that takes it away.");
    } else if (stages) {
        return stagers[action](ui, draft, row->stack);
    }
    return handle;
}

static void toggle_totals(Ui *ui, Draft *draft)
{
    if (draft->steps.count == 0) {
        ui_say(ui, TONE_NOTICE, "No step is staged.");
        return;
    }
    draft->keep_totals = !draft->keep_totals;
    draft_plan(ui, draft);
}

void inventory_tab_handle(Ui *ui, InventoryTab *tab, Draft *draft, Input input)
{
    InventoryRows rows = inventory_rows(ui->work->arena, draft);
    if (list_cursor_handle(&tab->cursor, input, rows.count)) {
        return;
    }
    if (tab->search.active) {
        if (search_bar_handle(&tab->search, input)) {
            jump_to_match(ui, tab, draft, rows);
        }
    } else if (input.action == ACTION_SEARCH) {
        search_bar_open(&tab->search, draft->arena);
    } else if (input.action == ACTION_KEEP_TOTALS) {
        toggle_totals(ui, draft);
    } else if (input.action == ACTION_ADD) {
        select_stack(ui, tab, draft, stage_add(ui, draft));
    } else if (rows.count > 0) {
        const InventoryRow *row =
            &rows.items[clamp_int(tab->cursor.selected, 0, (int)rows.count - 1)];
        select_stack(ui, tab, draft, act_on_row(ui, draft, row, input.action));
    }
}
