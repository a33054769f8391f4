/* An open form, as its tabs and the parts of form/ see it. */
#pragma once

#include "tui/form/field_page.h"
#include "tui/form/row_tab.h"

/* A key that one page has besides those of its fields. Its action is ACTION_TAB_KEY. */
typedef struct {
    Binding binding;
    void (*run)(Ui *ui, Form *form);
} TabKey;

/* A tab is a page of fields or a list of rows. */
typedef struct {
    const char *name;
    const RowSource *rows; /* NULL for a page */
    const TabKey *key;     /* may be NULL */
    FieldPage page;
    RowTab list;
} Tab;

typedef LIST(Tab) Tabs;

struct Form {
    Draft draft;
    Tabs tabs;
    Tab *shown;
    Binding *joined; /* room for a tab's key, and then its page's */
    bool greeted;
    bool only_to_recover; /* closes at once, unless unsaved work is taken up */
    int64_t next_id;      /* of the record to open in this one's place, or 0 */
};

void form_show_tab(Form *form, Tab *tab);
/* Turns to the tab that has the field, and focuses it. */
void form_show_field(Form *form, FieldId field);

/* Saves, after any questions. False if something is left unsaved. */
bool form_save(Ui *ui, Form *form);

/* Turns the form to another record of its kind, offering to save first. */
void form_go_to(Ui *ui, Form *form, int64_t id);
