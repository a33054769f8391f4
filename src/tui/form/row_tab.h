/* A tab that is a list of rows, with the staged steps laid over it. One widget serves inventories,
 * the people and things in a location, classes, skills and exits; a RowSource says which. */
#pragma once

#include "tui/form/draft.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/search_bar.h"

typedef struct Form Form;

enum {
    ROW_CELLS_MAX = 9
};

enum {
    ACTION_UNSTAGE = ACTION_OWN,
    ACTION_TAKE_BACK,
    ACTION_OF_ROWS, /* a source numbers its own actions from here */
};

typedef struct {
    Handle subject; /* what steps act on, and what the cursor follows */
    const void *data;
    const char *cells[ROW_CELLS_MAX]; /* the first is what a search looks in */
    bool is_remark;                   /* its one cell spans the row, and no step marks it */
    Tone tone;
    bool gone;        /* a step takes it away */
    const char *note; /* for the foot of the form; may be NULL */

    /* Filled in by the widget. */
    int step;    /* the index of the last step that touched it, or -1 */
    bool failed; /* the row stands for a step that can no longer be done */
} TabRow;

typedef LIST(TabRow) Rows;

/* A line under the list, such as "Aria  load 43 → 53 lb  AC 16". Two spaces part its figures. */
typedef struct {
    const char *name;
    const char *text;
    Tone tone;
} Total;

typedef LIST(Total) Totals;

typedef struct {
    const Binding *bindings; /* ends with one of the macros below */
    const Column *columns;   /* a width is the least; those of width 0 share the rest */
    size_t column_count;
    StepFamily family; /* of the steps that it shows */
    const char *empty; /* what to say without rows */

    bool (*rows)(Work *work, const Draft *draft, Rows *rows);
    bool (*totals)(Work *work, const Draft *draft, Totals *totals); /* may be NULL */

    /* `row` is NULL in an empty list. Returns the subject for the cursor to go to, or 0. */
    Handle (*act)(Ui *ui, Form *form, const TabRow *row, Input input);
} RowSource;

// clang-format off
#define ROW_BINDINGS_END                                                                          \
    {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "back", "Back, asking before work is discarded"}, \
    {ACTION_SEARCH, {'/'}, false, "/", NULL, "Search"},                                           \
    {ACTION_TAKE_BACK, {'z'}, false, "z", NULL,                                                   \
     "Unstage the last step; with none, undo the campaign's last change"},                        \
    REDO_BINDING(NULL),             \
    HELP_BINDING("help"),                                               \
    QUIT_BINDING(NULL),                                               \
    {0}

#define STAGED_BINDINGS_END                                                                       \
    {ACTION_UNSTAGE, {'u'}, true, "u", "unstage", "Unstage the row's last step"},                 \
    SAVE_BINDING("commit", "Commit the staged steps"), \
    ROW_BINDINGS_END

#define UNSTAGED_BINDINGS_END                                                                     \
    SAVE_BINDING(NULL, "Save what the other tabs hold"), \
    ROW_BINDINGS_END
// clang-format on

typedef struct {
    ListCursor cursor;
    SearchBar search;
} RowTab;

/* The steps that can no longer be done, and then the source's rows. */
Rows row_tab_rows(Ui *ui, const RowSource *source, const Draft *draft);

const Binding *row_tab_bindings(const RowTab *tab, const RowSource *source);
void row_tab_handle(Ui *ui, RowTab *tab, const RowSource *source, Form *form, Input input);
void row_tab_draw(Ui *ui, RowTab *tab, const RowSource *source, Rows rows, const Draft *draft,
                  Area area);

/* About the selected row. */
Run row_tab_note(Arena *arena, const RowTab *tab, Rows rows, const Draft *draft);

/* The last row of a list that is too long to be shown whole. `list` names the one that has all. */
TabRow row_for_unlisted(Arena *arena, int64_t count, const char *list);

/* Whether a step can act on the row. If not, this says why. */
bool row_is_present(Ui *ui, const TabRow *row);

/* For a row that only a staged step has made: commits, so that there is a record to open. */
bool row_commit_first(Ui *ui, Form *form, const char *name);
