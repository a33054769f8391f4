#include "tui/action.h"

const Binding common_bindings[] = {
    {ACTION_UP, {PRESS_UP}, "Arrows", NULL, "Move", false},
    {ACTION_DOWN, {PRESS_DOWN}, NULL, NULL, NULL, false},
    {ACTION_LEFT, {PRESS_LEFT}, NULL, NULL, NULL, false},
    {ACTION_RIGHT, {PRESS_RIGHT}, NULL, NULL, NULL, false},
    {ACTION_NEXT, {PRESS_TAB}, "Tab, Shift-Tab", NULL, "The next or previous field or row", false},
    {ACTION_PREVIOUS, {PRESS_SHIFT_TAB}, NULL, NULL, NULL, false},
    {ACTION_HOME, {PRESS_HOME, CONTROL('A')}, "Home, End", NULL, "The start or the end", false},
    {ACTION_END, {PRESS_END, CONTROL('E')}, NULL, NULL, NULL, false},
    {ACTION_PAGE_UP,
     {PRESS_PAGE_UP},
     "PgUp, PgDn",
     NULL,
     "The previous or next tab of a form; a page of a list",
     false},
    {ACTION_PAGE_DOWN, {PRESS_PAGE_DOWN}, NULL, NULL, NULL, false},
    {ACTION_OPEN, {PRESS_ENTER, '\n'}, NULL, NULL, NULL, false},
    {ACTION_ERASE_BEFORE, {PRESS_BACKSPACE}, NULL, NULL, NULL, false},
    {ACTION_ERASE_AT, {PRESS_DELETE}, NULL, NULL, NULL, false},
    {ACTION_CLEAR,
     {CONTROL('U')},
     "Ctrl-U",
     NULL,
     "Clear the field; a derived one returns to its computed value",
     false},
    {ACTION_BACK, {PRESS_ESCAPE}, NULL, NULL, NULL, false},
    {ACTION_HELP, {PRESS_F1}, "F1", NULL, "This help", false},
    {ACTION_QUIT,
     {CONTROL('C')},
     "Ctrl-C",
     NULL,
     "Quit, asking first if work would be lost",
     false},
    {0},
};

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
    bool is_control = key < ' ' || (key >= 0x7F && key < 0xA0);
    if (!action && !is_control && key < PRESS_UP) {
        return (Input){.action = ACTION_TYPE, .character = key};
    }
    return (Input){.action = action};
}
