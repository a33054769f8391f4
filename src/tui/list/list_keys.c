#include "tui/list/list.h"

#include "model/export_row.h"
#include "tui/printing.h"

/* In the order of the footer, which shows as many as there is room for. */
static const Binding keys[] = {
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "open", "Open it"},
    {ACTION_PLACE, {'p'}, true, "p", "place", "Place copies of it in the world"},
    {ACTION_PLAY, {'p'}, true, "p", "play", "Play the campaign as this character"},
    {ACTION_MAP, {'m'}, true, "m", "map", "Show it on the map"},
    {ACTION_SEARCH, {'/'}, false, "/", "search", "Search as you type; Esc ends the search"},
    {ACTION_NEW, {'n'}, false, "n", "new", "Add one"},
    {ACTION_FILTER, {'f'}, false, "f", "filter", "Filter the list"},
    {ACTION_UNFILTER, {'F'}, false, "F", NULL, "Clear the filters"},
    {ACTION_SORT, {'o'}, false, "o", "sort", "Order by a column; a click on its header does too"},
    {ACTION_REVERSE, {'O'}, false, "O", NULL, "Reverse the order"},
    {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "back", "Go back"},
    {ACTION_COPY, {'c'}, true, "c", "copy", "Copy it"},
    {ACTION_DELETE,
     {'d', PRESS_DELETE},
     true,
     "d",
     "delete",
     "Delete it, after a question; Del does too"},
    HELP_BINDING("help"),
    QUIT_BINDING("quit"),
    {ACTION_EDIT, {'e'}, true, "e", "edit", "Edit it in its form"},
    {ACTION_VIEW, {'s'}, true, "s", "stats", "Read its stat block or sheet"},
    {ACTION_ENCOUNTER, {'g'}, true, "g", "generate", "Generate an encounter around it"},
    {ACTION_NPC, {'g'}, false, "g", "generate", "Generate a whole NPC from a race and classes"},
    PRINT_BINDING("print", "Write its sheet, stat block or booklet as an HTML file"),
    {ACTION_IMPORT, {'i'}, false, "i", "import", "Import a CSV file of them"},
    UNDO_BINDING("undo"),
    REDO_BINDING("redo"),
    {ACTION_HISTORY, {'h'}, false, "h", "history", "The history of changes"},
};

static bool applies(Action action, const List *list, bool is_main)
{
    switch (action) {
    case ACTION_PLACE:
        return kind_is(list->kind, KIND_TEMPLATE);
    case ACTION_NPC:
    case ACTION_PLAY:
        return list->kind == KIND_CHARACTER;
    case ACTION_IMPORT:
        return export_kind_word(list->kind) != NULL;
    case ACTION_MAP:
        return list->kind == KIND_LOCATION;
    case ACTION_ENCOUNTER:
    case ACTION_EDIT:
        return list->kind == KIND_MONSTER;
    case ACTION_NEW:
    case ACTION_COPY:
    case ACTION_DELETE:
        return !kind_is(list->kind, KIND_FIXED_SET);
    case ACTION_FILTER:
    case ACTION_UNFILTER:
        return list->shape.filters != NULL;
    case ACTION_BACK:
        return !is_main;
    default:
        return true;
    }
}

const Binding *list_bindings(Arena *arena, const List *list, bool is_main)
{
    Binding *bindings = ARENA_ARRAY(arena, Binding, COUNT_OF(keys) + 1);
    Binding *next = bindings;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (applies(keys[i].action, list, is_main)) {
            *next++ = keys[i];
        }
    }
    return bindings;
}
