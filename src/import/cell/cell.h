/* From what people write in a cell to the text that a field takes. Nothing here reads the campaign
 * file, so a thread can run it. */
#pragma once

#include "import/cell/vocabulary.h"
#include "import/file/file_row.h"
#include "import/header/column.h"
#include "model/assignment.h"

/* What holds for all the cells of one file. It is kept with the rows, to read them again. */
typedef struct {
    const char *language;  /* en, fr, de, es or pt */
    const char *cost_unit; /* what the GM says that bare prices mean: pp, gp, sp, cp; or NULL */
    bool decimal_comma;    /* 1.500 is then a thousand and a half, and 1,500 is one and a half */
    bool literal;          /* an export: text is taken to the letter, and only "" is blank */
} CellStyle;

/* Whether the samples, the separator and the language speak for a decimal comma. */
bool cells_use_decimal_comma(FileColumns columns, FileRows samples, char separator,
                             const char *language);

typedef struct {
    KindId kind;
    CellStyle style;
    const Vocabulary *vocabulary;
} CellContext;

Dictionary cell_dictionary(Arena *arena, const CellContext *context);

enum {
    CELL_FINDINGS_MAX = 8
};

/* A finding for another field than the column's, as touch AC in a cell of AC, counts only where
 * that field's own column gives nothing; or, for a list, is added to what it gives. Text ""
 * means "has none", and no finding means "unknown". A finding's text may be the cell itself. */
typedef struct {
    Assignment found[CELL_FINDINGS_MAX];
    size_t count;
    const char *problem; /* why it cannot be read, where field_parse would not say so itself */
    const char *doubt;   /* it was read, but by a guess that the GM should hear of */
} CellReading;

/* Every field, and the roles whose cells give fields. */
bool cell_can_parse(Meaning meaning);

/* Text that is not understood is handed on as it is, for field_parse to refuse. A reference that
 * the vocabulary covers is given by its name. */
void cell_parse(Arena *arena, const CellContext *context, const FileColumn *column,
                const char *cell, CellReading *reading);

/* Empty, or in a file that is no export a word for nothing, such as NULL. A dash is not blank. */
bool cell_says_nothing(const CellStyle *style, const char *cell);

/* Adds what the findings of a row of gear or items imply, such as that a thing with damage dice is
 * a weapon, and drops those that only stand for "none". Not for exports. */
void cells_complete_thing(Arena *arena, const CellContext *context, Assignments *found);
