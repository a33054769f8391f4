/* What a key or a click means. One table of bindings feeds the keys, the footer and the help. */
#pragma once

#include "base/common.h"

typedef int Action;

/* What many screens share. A screen numbers its own actions from ACTION_OWN. */
enum {
    ACTION_NONE,
    ACTION_TYPE,  /* a character that nothing is bound to */
    ACTION_POINT, /* a click on a row, field or tab */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_HOME,
    ACTION_END,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_TAB,
    ACTION_OPEN,
    ACTION_BACK,
    ACTION_ERASE_BEFORE,
    ACTION_ERASE_AT,
    ACTION_CLEAR,
    ACTION_PASTE,
    ACTION_PLACE_CURSOR, /* a click in the text that is being typed */
    ACTION_WORD_LEFT,
    ACTION_WORD_RIGHT,
    ACTION_TEXT_START,
    ACTION_TEXT_END,
    ACTION_ERASE_WORD,
    ACTION_ERASE_REST,
    ACTION_UNDO_TYPING,
    ACTION_REDO_TYPING,
    ACTION_SEARCH,
    ACTION_NEXT_MATCH,
    ACTION_PREVIOUS_MATCH,
    ACTION_SAVE,
    ACTION_YES,
    ACTION_NO,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_SUSPEND,
    ACTION_REPAINT,
    ACTION_NEW,
    ACTION_DELETE,
    ACTION_VIEW,
    ACTION_PRINT,
    ACTION_SECTION,
    ACTION_OWN,
};

/* A key is a code point, or one of these. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 0x1B,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CONTROL_LEFT,
    PRESS_CONTROL_RIGHT,
    PRESS_CONTROL_HOME,
    PRESS_CONTROL_END,
    PRESS_SHIFT_TAB,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_F1,
    PRESS_F2,
    PRESS_F3,
    PRESS_F4,
    PRESS_F10,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
};

#define CONTROL(letter) ((letter) - 'A' + 1)

typedef struct {
    Action action;
    int32_t keys[2];
    bool on_row;       /* offered by a right click on a row */
    const char *label; /* the keys, as a GM would say them */
    const char *hint;  /* for the footer, or NULL */
    const char *help;  /* NULL keeps it out of the help too */
} Binding;

typedef struct {
    Action action;
    int32_t character; /* of ACTION_TYPE */
    int index;         /* of ACTION_POINT, ACTION_TAB and ACTION_SECTION */
    int column;        /* of a click, from the left of its hotspot */
    const char *text;  /* of ACTION_PASTE: printable, but for its line breaks */
} Input;

/* Rows that many tables have. Each takes its word for the footer, or NULL to stay out of it. */
// clang-format off
#define HELP_BINDING(hint) {ACTION_HELP, {'?'}, false, "?", (hint), NULL}
#define QUIT_BINDING(hint) {ACTION_QUIT, {'q'}, false, "q", (hint), "Quit"}
#define SPACE_BINDING(hint) {ACTION_PAGE_DOWN, {' '}, false, "Space", (hint), "The next page"}
#define UNDO_BINDING(hint) \
    {ACTION_UNDO, {'z'}, false, "z", (hint), "Undo the campaign's last change"}
#define REDO_BINDING(hint) \
    {ACTION_REDO, {'Z'}, false, "Z", (hint), "Redo the last change that was undone"}
#define SAVE_BINDING(hint, help) \
    {ACTION_SAVE, {CONTROL('S'), PRESS_F10}, false, "^S", (hint), help "; also F10"}
// clang-format on

/* Every table ends with ACTION_NONE. These hold on every screen, unless it binds the key itself. */
extern const Binding common_bindings[];
extern const Binding typing_bindings[];

Input input_for_key(const Binding *bindings, int32_t key);
