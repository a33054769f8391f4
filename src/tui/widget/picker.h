/* A pick list that narrows as the GM types. Each function is false if the GM backs out. */
#pragma once

#include "tui/ui.h"

enum {
    PICKER_COLUMNS_MAX = 6
};

typedef struct {
    const char *cells[PICKER_COLUMNS_MAX];
    const char *across; /* in place of the cells */
    const char *note;   /* shown under the list while the row is selected */
} PickerRow;

/* Only the rows in view are described, so a list can be long. */
typedef struct {
    const char *title;
    const Column *columns;
    size_t column_count;
    bool (*find)(Work *work, const void *context, const char *search, ValueList *found);
    bool (*describe)(Work *work, const void *context, Value value, PickerRow *row);
    const void *context;
    int width;  /* 0 takes the terminal's */
    int height; /* of the rows; 0 takes the terminal's */
} PickerSource;

/* The cursor starts on `chosen`, if that is in the list. */
bool picker_run(Ui *ui, const PickerSource *source, const char *search, Value *chosen);

typedef struct {
    const char *title;
    const Column *columns;
    size_t column_count;
    LIST(PickerRow) rows; /* a search looks in the first cell of each */
} PickerTable;

/* `chosen` is the index of a row; the cursor starts there. */
bool picker_choose_row(Ui *ui, const PickerTable *table, size_t *chosen);

/* Among values that have their text with them. */
bool picker_choose(Ui *ui, const char *title, ValueList options, const char *search, Value *chosen);
