/* A tab of fields, laid out by a table. */
#pragma once

#include "tui/form/draft.h"
#include "tui/widget/text_input.h"

/* A page is this wide on an 80-column terminal, and is stretched to fit a wider one. */
enum {
    PAGE_WIDTH = 76
};

/* The order of a page's places is the order of the Tab key. */
typedef struct {
    const char *label;
    FieldId field;
    int row;
    int label_x;
    int x; /* of the value */
    int width;
    int rows; /* above 1 for prose, which grows with the terminal */
} FieldPlace;

enum {
    ACTION_PRESS_FIELD = ACTION_OWN, /* a click on a checkbox, or on a pick list's arrow */
    ACTION_TAB_KEY,                  /* see TabKey */
    ACTION_OF_FIELDS,
};

typedef struct FieldPage FieldPage;

typedef struct {
    const FieldPlace *places;
    size_t count;
    /* What stands beside the fields; may be NULL. */
    void (*draw_extras)(Ui *ui, const FieldPage *page, const Draft *draft, Area area);
} PageLayout;

struct FieldPage {
    PageLayout layout; /* in use: one of the next two */
    PageLayout wide;
    PageLayout narrow; /* the same fields in one column, for less than PAGE_WIDTH */
    size_t focus;
    TextInput input;
    bool untouched; /* nothing was typed since the focus came, so a digit replaces a number */
    int scroll;
};

FieldPage field_page_of(Arena *arena, PageLayout layout);

void field_page_focus(FieldPage *page, const Draft *draft, size_t index);
/* False if the field is not on this page. */
bool field_page_focus_field(FieldPage *page, const Draft *draft, FieldId field);
/* After the file has changed: shows the focused field's new value, unless the GM has changed it. */
void field_page_follow(FieldPage *page, const Draft *draft);
FieldId field_page_field(const FieldPage *page);
/* False for an input that is no move among the fields. */
bool field_page_move(FieldPage *page, const Draft *draft, Input input);

const Binding *field_page_bindings(const FieldPage *page);
void field_page_handle(Ui *ui, FieldPage *page, Draft *draft, Input input);
void field_page_draw(Ui *ui, FieldPage *page, const Draft *draft, Area area);

/* Where a stretch of the layout lies on the screen, for what a tab draws beside its fields. */
Area field_page_area(const FieldPage *page, Area area, int row, int x, int width);

/* What is wrong with the focused field, or else its arithmetic or how to fill it. */
Run field_page_note(Arena *arena, const FieldPage *page, const Draft *draft);
