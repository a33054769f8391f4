/* The rows of CSV text, one after another, through a window that is only as large as a row. */
#pragma once

#include "import/file/csv_split.h"
#include "import/file/text_file.h"

typedef struct {
    int64_t offset;
    int line;
} TextPlace;

typedef struct CsvStream CsvStream;

CsvStream *csv_stream_new(const TextFile *file, CsvDialect dialect, TextPlace start);
void csv_stream_free(CsvStream *stream);

/* The next row that is not blank. At the end, row->line is 0. A row over a limit fails. */
bool csv_stream_next(CsvStream *stream, Arena *arena, FileRow *row, Error *error);

/* Just after the last row that it gave. */
TextPlace csv_stream_place(const CsvStream *stream);
