#include "import/write/stay_row.h"

#include "import/write/stay_reading.h"
#include "model/time/trail.h"

/* `instant` has the last stay that the file gave for each moment. `departure` waits for the end,
 * since a later row may start then. `stand_in` has the characters with no history but that they
 * were placed just now, as importing them does; an export of their stays knows better. */
static const char tables_sql[] =
    "CREATE TEMP TABLE instant (character, arrived, is_routine, last_id,"
    " PRIMARY KEY (character, arrived, is_routine)) WITHOUT ROWID;"
    "CREATE TEMP TABLE departure (character, arrived, departed, every, until);"
    "CREATE TEMP TABLE stand_in (character INTEGER PRIMARY KEY, stay)";

static const char stand_ins_sql[] =
    "INSERT INTO temp.stand_in SELECT character_id, id FROM character_location s"
    " WHERE placed AND arrived = ?1 AND note IS NULL AND NOT EXISTS ("
    "  SELECT 1 FROM character_location WHERE character_id = s.character_id AND id <> s.id)";

bool stay_rows_begin(Importer *importer)
{
    Work *work = importer->work;
    return importer->kind != KIND_STAY ||
           (clock_load(work, &importer->clock) && db_run_script(work, tables_sql) &&
            (!importer_reads_export(importer) ||
             db_run(work, stand_ins_sql, ARGS(value_number(importer->clock.now)))));
}

/* Ids order the moves of one instant, so it must come after what the rows before it gave. */
static bool find_twin(Work *work, const Stay *stay, int64_t *id)
{
    const char *sql = text_format(
        work->arena,
        "SELECT id FROM %s WHERE character_id = ?1 AND arrived = ?2 AND +location_id IS ?3"
        " AND id > ifnull((SELECT last_id FROM temp.instant"
        "  WHERE character = ?1 AND arrived = ?2 AND is_routine = ?4), 0) ORDER BY +id",
        stay->id.is_routine ? "routine" : "character_location");
    return db_number(work, sql,
                     ARGS(stay->character, value_number(stay->arrived), stay->location,
                          value_number(stay->id.is_routine)),
                     id);
}

static bool find_counterpart(Work *work, const StayReading *read, int64_t *id)
{
    return find_twin(work, &read->stay, id) &&
           (*id || !read->is_placement ||
            db_number(work, "SELECT stay FROM temp.stand_in WHERE character = ?1",
                      ARGS(read->stay.character), id));
}

static bool are_alike(const Stay *a, const Stay *b)
{
    return a->arrived == b->arrived && a->location.number == b->location.number &&
           a->every == b->every && a->until == b->until &&
           text_equal(text_or(a->note, ""), text_or(b->note, ""));
}

/* Gives the stay its id. */
static bool save(Importer *importer, Stay *stay)
{
    if (!importer_apply(importer, &(Command){.type = COMMAND_STAY, .stay = *stay})) {
        return false;
    }
    stay->id.id = importer->game->events.items[0].id;
    return true;
}

/* What the row is silent on stays as the GM has it. An export leaves nothing unsaid. */
static bool update(Importer *importer, Stay *stay, ImportOutcome *outcome)
{
    Stay old;
    if (!stay_load(importer->work, stay->id, &old)) {
        return false;
    }
    if (!stay->note) {
        stay->note = old.note;
    }
    if (stay->until == AFTER_ALL && !importer_reads_export(importer)) {
        stay->until = old.until;
    }
    *outcome = are_alike(stay, &old) ? OUTCOME_UNCHANGED : OUTCOME_UPDATED;
    return *outcome == OUTCOME_UNCHANGED || save(importer, stay);
}

static bool remember(Work *work, const StayReading *read)
{
    const Stay *stay = &read->stay;
    Value arrived = value_number(stay->arrived);
    Value is_routine = value_number(stay->id.is_routine);
    Value id = value_number(stay->id.id);
    return db_run(work, "INSERT OR REPLACE INTO temp.instant VALUES (?1, ?2, ?3, ?4)",
                  ARGS(stay->character, arrived, is_routine, id)) &&
           db_run(work, "DELETE FROM temp.stand_in WHERE character = ?1 AND stay = ?2 AND NOT ?3",
                  ARGS(stay->character, id, is_routine)) &&
           (read->departed == AFTER_ALL ||
            db_run(work, "INSERT INTO temp.departure VALUES (?1, ?2, ?3, ?4, ?5)",
                   ARGS(stay->character, arrived, value_number(read->departed),
                        value_number(stay->every), value_number(stay->until))));
}

bool stay_row_import(Importer *importer, Row *row)
{
    StayReading read;
    Stay *stay = &read.stay;
    ImportOutcome outcome = OUTCOME_IMPORTED;
    bool ok = stay_reading_of(importer, row->reading, &read) &&
              find_counterpart(importer->work, &read, &stay->id.id) &&
              (stay->id.id ? update(importer, stay, &outcome) : save(importer, stay)) &&
              remember(importer->work, &read) &&
              importer_conclude(importer, row, outcome, stay->id.id);
    return ok || importer_reject_for_error(importer, row);
}

/* A routine's last round is left too. */
static Stay read_departure(Query *query)
{
    Stay leaving = {.character = value_number(query_number(query, 0)),
                    .arrived = query_number(query, 2),
                    .every = query_number(query, 3),
                    .until = query_number(query, 4)};
    leaving.id.is_routine = leaving.every > 0;
    if (leaving.until != AFTER_ALL) {
        leaving.until += leaving.arrived - query_number(query, 1);
    }
    return leaving;
}

static bool has_moved_on(Work *work, const Stay *leaving, int64_t arrived, int64_t *moved)
{
    return db_number(work,
                     "SELECT 1 FROM character_location WHERE character_id = ?1"
                     " AND arrived > ?2 AND arrived <= ?3 AND ?4 = 0"
                     " UNION ALL SELECT 1 FROM routine WHERE character_id = ?1"
                     " AND arrived <= ?3 AND ifnull(?3 < until, 1)"
                     " AND (?3 - arrived) % every = 0 AND ?4 % every = 0",
                     ARGS(leaving->character, value_number(arrived), value_number(leaving->arrived),
                          value_number(leaving->every)),
                     moved);
}

static bool add_departures(Importer *importer)
{
    Work *work = importer->work;
    bool ok = true;
    Query query = query_begin(
        work, "SELECT character, arrived, departed, every, until FROM temp.departure", NO_ARGS);
    while (ok && query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        Stay leaving = read_departure(&query);
        int64_t moved = 0;
        ok = has_moved_on(work, &leaving, query_number(&query, 1), &moved) &&
             (moved || save(importer, &leaving));
        importer->result->counts[OUTCOME_IMPORTED] += !moved;
        scratch_end(work, scratch);
    }
    return query_end(&query) && ok;
}

/* Of the characters whose stays the file gave, where those lead to the same place. */
static bool remove_stand_ins(Importer *importer)
{
    Work *work = importer->work;
    ValueList ids;
    bool ok = db_values(work,
                        "SELECT stay FROM temp.stand_in i WHERE EXISTS"
                        " (SELECT 1 FROM temp.instant WHERE character = i.character)",
                        NO_ARGS, &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(work);
        Command unstay = {.type = COMMAND_UNSTAY};
        Visit before;
        ok = stay_load(work, (StayId){.id = ids.items[i].number}, &unstay.stay) &&
             trail_at(work, unstay.stay.character.number, unstay.stay.arrived - 1, &before);
        bool is_needless = ok && before.period.from != BEFORE_ALL &&
                           before.stay.location.number == unstay.stay.location.number;
        ok = ok && (!is_needless || importer_apply(importer, &unstay));
        scratch_end(work, scratch);
    }
    return ok;
}

bool stay_rows_end(Importer *importer)
{
    return importer->kind != KIND_STAY ||
           (add_departures(importer) && remove_stand_ins(importer) &&
            db_run_script(importer->work, "DROP TABLE temp.instant; DROP TABLE temp.departure;"
                                          "DROP TABLE temp.stand_in"));
}
