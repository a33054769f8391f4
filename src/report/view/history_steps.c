#include "report/view/history_steps.h"

bool history_steps(Work *work, Table *steps)
{
    Query query = query_begin(
        work,
        "SELECT id AS step, strftime('%Y-%m-%d %H:%M', made_at, 'unixepoch', 'localtime')"
        " AS time, actor, iif(by_player, 'played', iif(undone, 'undone', 'done')) AS state,"
        " label"
        " FROM undo_step ORDER BY id",
        NO_ARGS);
    return table_read(&query, steps);
}
