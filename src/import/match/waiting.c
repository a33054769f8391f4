#include "import/match/waiting.h"

#define SELECT_WAITING "SELECT place, turn, key, id, line, start, end, cells FROM temp.waiting"

bool waiting_begin(Importer *importer)
{
    return db_run_script(importer->work,
                         "CREATE TEMP TABLE waiting"
                         " (place INTEGER PRIMARY KEY, turn, key, id, line, start, end, cells);"
                         "CREATE INDEX temp.waiting_by_turn ON waiting (turn);"
                         "CREATE INDEX temp.waiting_by_key ON waiting (turn, key)");
}

bool waiting_end(Importer *importer)
{
    return db_run_script(importer->work, "DROP TABLE temp.waiting");
}

bool waiting_add(Importer *importer, WaitingRow waiting)
{
    const FileRow *file = &waiting.row->file;
    importer->rows_waiting++;
    return importer_pass_on_remarks(importer, waiting.row) &&
           db_run(importer->work,
                  "INSERT INTO temp.waiting (turn, key, id, line, start, end, cells)"
                  " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                  ARGS(value_number(waiting.turn), value_number(waiting.key),
                       value_number(waiting.id), value_number(file->line),
                       value_number(file->start), value_number(file->end),
                       value_text(waiting.row->packed)));
}

static WaitingRow read_waiting(Importer *importer, Query *query)
{
    Work *work = importer->work;
    Row *row = ARENA_NEW(work->arena, Row);
    row->file = (FileRow){.line = (int)query_number(query, 4),
                          .start = query_number(query, 5),
                          .end = query_number(query, 6),
                          .cells = origin_unpack(work->arena, query_text(query, 7))};
    row_read(work, &importer->recipe, NULL, row);
    row->reading->remarks.count = 0; /* they were passed on when it was first read */
    return (WaitingRow){query_number(query, 0), (PairingTurn)query_int(query, 1),
                        query_number(query, 2), query_number(query, 3), row};
}

bool waiting_next(Importer *importer, PairingTurn turn, int64_t place, WaitingRow *next)
{
    Query query =
        query_begin(importer->work, SELECT_WAITING " WHERE turn = ?1 AND place > ?2 ORDER BY place",
                    ARGS(value_number(turn), value_number(place)));
    *next = query_next(&query) ? read_waiting(importer, &query) : (WaitingRow){0};
    return query_end(&query);
}

bool waiting_namesakes(Importer *importer, WaitingRow first, int most, WaitingList *namesakes)
{
    Work *work = importer->work;
    *namesakes = (WaitingList){0};
    LIST_PUSH(work->arena, namesakes, first);
    Query query = query_begin(work,
                              SELECT_WAITING " INDEXED BY waiting_by_key"
                                             " WHERE turn = ?1 AND key = ?2 AND place > ?3"
                                             " ORDER BY place LIMIT ?4",
                              ARGS(value_number(first.turn), value_number(first.key),
                                   value_number(first.place), value_number(most - 1)));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, namesakes, read_waiting(importer, &query));
    }
    return query_end(&query);
}

bool waiting_defer(Importer *importer, WaitingRow waiting, PairingTurn turn, int64_t key)
{
    return db_run(importer->work, "UPDATE temp.waiting SET turn = ?2, key = ?3 WHERE place = ?1",
                  ARGS(value_number(waiting.place), value_number(turn), value_number(key)));
}

bool waiting_remove(Importer *importer, WaitingRow waiting)
{
    return db_run(importer->work, "DELETE FROM temp.waiting WHERE place = ?1",
                  ARG_ID(waiting.place));
}

bool waiting_remove_copies(Importer *importer, WaitingRow waiting, int *count)
{
    ValueList removed;
    int most = waiting.row->reading->roles[ROLE_COUNT] ? SPAWN_MAX : 1;
    bool ok = db_values(importer->work,
                        "DELETE FROM temp.waiting WHERE place BETWEEN ?1 AND ?1 + ?2 - 1"
                        " AND +turn = ?3 AND line = ?4 RETURNING place",
                        ARGS(value_number(waiting.place), value_number(most),
                             value_number(waiting.turn), value_number(waiting.row->file.line)),
                        &removed);
    *count = (int)removed.count;
    return ok;
}
