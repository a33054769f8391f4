/* What the readers of the different kinds of cell share. Only this folder includes it. */
#pragma once

#include "base/scan.h"
#include "import/cell/cell.h"

/* One cell, while it is read. */
typedef struct {
    Arena *arena;
    const CellContext *context;
    const FileColumn *column;
    FieldId field;
    Dictionary dictionary;
    CellReading *reading;
} CellReader;

/* A finding for a field that the kind lacks is dropped, and so is a second one for a field. */
void cell_give(CellReader *reader, FieldId field, const char *text);
void cell_give_number(CellReader *reader, FieldId field, int64_t number);
void cell_give_real(CellReader *reader, FieldId field, double number);

/* Drops the findings. Reasons do not quote the cell, so that warnings can be grouped by them. */
void cell_refuse(CellReader *reader, const char *problem);
void cell_doubt(CellReader *reader, const char *doubt);

/* The doubt about a cell that offers several values. */
void cell_doubt_of_choice(CellReader *reader);

/* words_scan, and the full stop of an abbreviation. */
const char *cell_scan_word(CellReader *reader, WordGroup group, const char **at);

/* A word with this meaning. */
bool cell_scan_meaning(CellReader *reader, WordGroup group, const char **at, const char *means);

/* A word that names the field, such as "AC" or "touch:". */
bool cell_scan_label(CellReader *reader, const char **at, FieldId field);

/* Whether what follows a value leaves it standing: nothing, a footnote's mark, a remark in brackets
 * or words after a comma. A second line or an alternative does too, with a doubt. */
bool cell_rest_is_remark(CellReader *reader, const char *rest);

/* The same text without the spaces and punctuation that led to it. */
const char *cell_skip_punctuation(const char *at);

/* The text inside the brackets that hold all of it, or else the text. */
const char *cell_unbracket(Arena *arena, const char *text);
