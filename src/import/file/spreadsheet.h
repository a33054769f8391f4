/* A CSV file as people save them: finds its separator and header, and then gives its rows. */
#pragma once

#include "import/file/file_row.h"
#include "import/file/later_header.h"
#include "import/file/text_file.h"
#include "import/header/column.h"

enum {
    SAMPLE_ROWS = 200
};

typedef enum {
    HEADER_SOUGHT,
    HEADER_ABSENT, /* the GM says that the first row is data */
} HeaderWish;

typedef struct {
    const TextFile *file;
    char separator;
    bool is_padded; /* the header has a space after its separators */
    bool has_header;
    bool header_guessed;  /* no row named a field, so the likeliest one stands in */
    bool is_export;       /* gmkit wrote it, so its text is taken to the letter */
    const char *language; /* of the headers: en, fr, de, es or pt */
    FileRow header;       /* without a header, an empty row that ends where the data starts */
    int first_line;       /* of the file, just after the header */
    FileColumns columns;  /* one for each cell of the header, or of the widest sample */
    FileRows samples;     /* the first rows under the header: up to SAMPLE_ROWS, or about 1 MiB */
    const char *doubt;    /* what the GM should know about the rows that were skipped, or NULL */
    const HeaderWatch *watch; /* NULL without a header */
} Spreadsheet;

/* Fails only for a file that is empty, unreadable, sideways or over a limit. Whether the columns
 * are enough to import is for the caller to judge, since the GM may yet correct them. `named` are
 * headers that the GM maps by hand, which helps to find their row. */
bool spreadsheet_examine(Work *work, const TextFile *file, KindId kind, HeaderWish wish,
                         TextList named, Spreadsheet *sheet);

/* The rows under the header, without blank ones. Those of a second table have a problem. It uses no
 * Work, so a thread can run it. */
typedef struct RowReader RowReader;

RowReader *row_reader_new(const Spreadsheet *sheet);
void row_reader_free(RowReader *reader);

/* At the end of the file, row->line is 0. A row over a limit fails, and ends the import. */
bool row_reader_next(RowReader *reader, Arena *arena, FileRow *row, Error *error);
