#include "tui/action.h"

// clang-format off
const Binding common_bindings[] = {
    {ACTION_UP, {PRESS_UP, PRESS_WHEEL_UP}, false, "Arrows", NULL, "Move"},
    {ACTION_DOWN, {PRESS_DOWN, PRESS_WHEEL_DOWN}, false, NULL, NULL, NULL},
    {ACTION_LEFT, {PRESS_LEFT}, false, NULL, NULL, NULL},
    {ACTION_RIGHT, {PRESS_RIGHT}, false, NULL, NULL, NULL},
    {ACTION_NEXT, {PRESS_TAB}, false, "Tab, Shift-Tab", NULL, "The next or previous field or row"},
    {ACTION_PREVIOUS, {PRESS_SHIFT_TAB}, false, NULL, NULL, NULL},
    {ACTION_HOME, {PRESS_HOME, CONTROL('A')}, false, "Home, End", NULL, "The start or the end"},
    {ACTION_END, {PRESS_END, CONTROL('E')}, false, NULL, NULL, NULL},
    {ACTION_PAGE_UP, {PRESS_PAGE_UP}, false, "PgUp, PgDn", NULL,
     "The previous or next tab of a form; a page of a list"},
    {ACTION_PAGE_DOWN, {PRESS_PAGE_DOWN}, false, NULL, NULL, NULL},
    {ACTION_OPEN, {PRESS_ENTER, '\n'}, false, NULL, NULL, NULL},
    {ACTION_BACK, {PRESS_ESCAPE}, false, NULL, NULL, NULL},
    {ACTION_HELP, {PRESS_F1}, false, "F1", NULL, "This help"},
    {ACTION_QUIT, {CONTROL('C')}, false, "Ctrl-C", NULL,
     "Quit, asking first if work would be lost"},
    {ACTION_SUSPEND, {CONTROL('Z')}, false, "Ctrl-Z", NULL, "Go to the shell; `fg` comes back"},
    {ACTION_REPAINT, {CONTROL('L')}, false, "Ctrl-L", NULL, "Draw the screen again"},
    {0},
};

const Binding typing_bindings[] = {
    {ACTION_ERASE_BEFORE, {PRESS_BACKSPACE}, false, NULL, NULL, NULL},
    {ACTION_ERASE_AT, {PRESS_DELETE}, false, NULL, NULL, NULL},
    {ACTION_WORD_LEFT, {PRESS_CONTROL_LEFT}, false, "Ctrl-Left, -Right", NULL, "Move by a word"},
    {ACTION_WORD_RIGHT, {PRESS_CONTROL_RIGHT}, false, NULL, NULL, NULL},
    {ACTION_TEXT_START, {PRESS_CONTROL_HOME}, false, "Ctrl-Home, -End", NULL,
     "The start or the end of a long text"},
    {ACTION_TEXT_END, {PRESS_CONTROL_END}, false, NULL, NULL, NULL},
    {ACTION_ERASE_WORD, {CONTROL('W')}, false, "Ctrl-W", NULL, "Erase the word before the cursor"},
    {ACTION_ERASE_REST, {CONTROL('K')}, false, "Ctrl-K", NULL, "Erase to the end of the line"},
    {ACTION_CLEAR, {CONTROL('U')}, false, "Ctrl-U", NULL,
     "Clear the field; a derived one returns to its computed value"},
    {ACTION_UNDO_TYPING, {CONTROL('Y'), CONTROL('_')}, false, "Ctrl-Y", NULL,
     "Undo the last typing or erasing in this field"},
    {ACTION_REDO_TYPING, {CONTROL('G')}, false, "Ctrl-G", NULL, "Do it again"},
    {0},
};
// clang-format on

static Action action_in(const Binding *bindings, int32_t key)
{
    for (const Binding *binding = bindings; key && binding->action; binding++) {
        if (binding->keys[0] == key || binding->keys[1] == key) {
            return binding->action;
        }
    }
    return ACTION_NONE;
}

Input input_for_key(const Binding *bindings, int32_t key)
{
    Action action = action_in(bindings, key);
    action = action ? action : action_in(common_bindings, key);
    action = action ? action : action_in(typing_bindings, key);
    bool is_control = key < ' ' || (key >= 0x7F && key < 0xA0);
    if (!action && !is_control && key < PRESS_UP) {
        return (Input){.action = ACTION_TYPE, .character = key};
    }
    return (Input){.action = action};
}
