/* A file that is open for import: its columns, and its rows. Nothing here writes to the campaign.
 */
#pragma once

#include "import/file/spreadsheet.h"

typedef struct {
    KindId kind;
    bool stat_blocks; /* pasted as text, and not a spreadsheet */
    HeaderWish header;
    TextList mappings; /* COLUMN=FIELD */
} SourceRequest;

typedef struct {
    KindId kind;
    const char *path; /* NULL for text in memory; "-" is standard input */
    const char *name; /* fit to print */
    TextFile *file;
    Spreadsheet sheet; /* of stat blocks: the samples are all the rows */
    bool stat_blocks;
    bool asked_headerless;
} Source;

/* By the word that follows `gmkit import`. */
bool source_kind_find(const char *word, SourceRequest *request);

/* The source lives in the work's arena. Close it even after a failure. Errors name the file. */
bool source_open(Work *work, const char *path, const SourceRequest *request, Source *source);
bool source_of_text(Work *work, const char *name, const char *text, const SourceRequest *request,
                    Source *source);
void source_close(Source *source);

/* Whether it has a name of its own, by which it can be known again. */
bool source_is_named(const Source *source);

/* Finds the columns afresh, once the GM has said whether there is a header. */
bool source_examine_again(Work *work, Source *source, HeaderWish header);

typedef struct {
    const char *fault;  /* NULL if there is none */
    const char *remedy; /* on the command line */
} SourceProblem;

/* Why the columns, as they now stand, cannot make records of the kind. */
SourceProblem source_problem(Arena *arena, const Source *source);

/* One pass over the rows, which a thread can run. At the end, row->line is 0. */
typedef struct {
    const Source *source;
    RowReader *reader;
    size_t next;
} SourcePass;

SourcePass source_pass_begin(const Source *source);
bool source_pass_next(SourcePass *pass, Arena *arena, FileRow *row, Error *error);
void source_pass_end(SourcePass *pass);
