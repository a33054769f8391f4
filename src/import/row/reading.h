/* What one row says, field by field. Nothing here reads the campaign, so a thread can run it. */
#pragma once

#include "import/row/recipe.h"

enum {
    WHOLE_ROW = -1
};

/* Something that the GM should hear about a cell. */
typedef struct {
    int column; /* or WHOLE_ROW */
    const char *reason;
} Remark;

typedef struct {
    const char *texts[FIELD_COUNT]; /* as a field takes it; NULL where the row does not say */
    int16_t columns[FIELD_COUNT];   /* where each came from, counted from 1; 0 is a default */
    bool unreadable[FIELD_COUNT];   /* the row says something, but nobody knows what */
    const char *roles[ROLE_END];    /* the cells of the columns that are no field; or NULL */
    bool source_is_implied;
    LIST(Remark) remarks;
} Reading;

Reading *reading_of(Arena *arena, const Recipe *recipe, TextList cells);

/* F_NONE remarks on the whole row. The reason is copied. */
void reading_remark(Arena *arena, Reading *reading, FieldId field, const char *reason);

/* Passes on the problem or doubt that reading a cell gave, if any. */
void reading_remark_on_cell(Arena *arena, Reading *reading, int column, const char *cell,
                            const CellReading *found);

/* Gives up on what the row says of a field, with a remark. */
void reading_refuse(Arena *arena, Reading *reading, FieldId field, const char *reason);

/* The fields that say where a record is, the most telling first. Ended by F_NONE. */
extern const FieldId reading_places[];

/* The field that names the gear or monster that a record copies, or F_NONE. */
FieldId reading_template_field(KindId kind);

/* What the row calls its record: its name, or else its template's. May be NULL. */
const char *reading_name(const Reading *reading, KindId kind);
