#include "import/waiting.h"

#define SELECT_WAITING "SELECT place, key, id, line, start, end, cells FROM temp.waiting"

bool waiting_begin(Importer *importer)
{
    return db_run_script(importer->work,
                         "CREATE TEMP TABLE waiting (place INTEGER PRIMARY KEY, key, id,"
                         " is_open, line, start, end, cells);"
                         "CREATE INDEX temp.waiting_by_key ON waiting (key) WHERE is_open");
}

bool waiting_end(Importer *importer)
{
    return db_run_script(importer->work, "DROP TABLE temp.waiting");
}

bool waiting_add(Importer *importer, Row *row, int64_t key, int64_t id)
{
    const FileRow *file = &row->file;
    importer->rows_waiting++;
    return importer_pass_on_remarks(importer, row) &&
           db_run(importer->work,
                  "INSERT INTO temp.waiting (key, id, is_open, line, start, end, cells)"
                  " VALUES (?1, ?2, ?2 = 0, ?3, ?4, ?5, ?6)",
                  ARGS(value_number(key), value_number(id), value_number(file->line),
                       value_number(file->start), value_number(file->end),
                       value_text(row->packed)));
}

static Waiting read_waiting(Importer *importer, Query *query)
{
    Work *work = importer->work;
    Row *row = ARENA_NEW(work->arena, Row);
    row->file = (FileRow){.line = query_int(query, 3),
                          .start = query_number(query, 4),
                          .end = query_number(query, 5),
                          .cells = origin_unpack(work->arena, query_text(query, 6))};
    row_read(work, &importer->recipe, NULL, row);
    row->reading->remarks.count = 0; /* they were passed on when it was first read */
    return (Waiting){query_number(query, 0), query_number(query, 1), query_number(query, 2), row};
}

bool waiting_next(Importer *importer, int64_t place, Waiting *next)
{
    Query query = query_begin(importer->work, SELECT_WAITING " WHERE place > ?1 ORDER BY place",
                              ARG_ID(place));
    *next = query_next(&query) ? read_waiting(importer, &query) : (Waiting){0};
    return query_end(&query);
}

bool waiting_namesakes(Importer *importer, Waiting first, int most, WaitingList *namesakes)
{
    Work *work = importer->work;
    *namesakes = (WaitingList){0};
    Query query = query_begin(
        work, SELECT_WAITING " WHERE is_open AND key = ?1 AND place >= ?2 ORDER BY place LIMIT ?3",
        ARGS(value_number(first.key), value_number(first.place), value_number(most)));
    while (query_next(&query)) {
        /* If the first was given out before, then so were all that it could bring along. */
        if (namesakes->count == 0 && query_number(&query, 0) != first.place) {
            break;
        }
        LIST_PUSH(work->arena, namesakes,
                  namesakes->count ? read_waiting(importer, &query) : first);
    }
    bool ok = query_end(&query);
    for (size_t i = 0; ok && i < namesakes->count; i++) {
        ok = db_run(work, "UPDATE temp.waiting SET is_open = 0 WHERE place = ?1",
                    ARG_ID(namesakes->items[i].place));
    }
    return ok;
}

bool waiting_remove(Importer *importer, Waiting waiting)
{
    return db_run(importer->work, "DELETE FROM temp.waiting WHERE place = ?1",
                  ARG_ID(waiting.place));
}
