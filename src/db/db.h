/* Statements and transactions. Values are always bound; only identifiers are spliced into SQL. */
#pragma once

#include "base/error.h"
#include "base/value.h"

typedef struct Db Db;
struct Rulebook;
struct sqlite3_stmt;

/* One piece of work on a campaign: where to read and write, where results live, and where a
 * failure is told. */
typedef struct {
    Db *db;
    Arena *arena;
    Error *error;
    const struct Rulebook *rules; /* filled on first use; see model/rulebook/rulebook_load.h */
} Work;

/* Gives the work a fresh arena until scratch_end frees it, so that a long loop stays small. */
typedef struct {
    Arena *arena;
    const struct Rulebook *rules;
} Scratch;

Scratch scratch_begin(Work *work);
void scratch_end(Work *work, Scratch scratch);

/* The values for a statement's ?1, ?2 and so on. Those that it has no place for are ignored. */
typedef struct {
    const Value *values;
    size_t count;
} Args;

#define ARGS(...) ((Args){(const Value[]){__VA_ARGS__}, COUNT_OF(((const Value[]){__VA_ARGS__}))})
#define ARG_ID(id) ARGS(value_number(id))
#define NO_ARGS ((Args){0})

/* A running statement. A failure ends its rows, and query_end then reports it:
 *
 *     Query query = query_begin(work, "SELECT name FROM zone", NO_ARGS);
 *     while (query_next(&query)) { ... }
 *     return query_end(&query);
 */
typedef struct {
    Work *work;
    struct sqlite3_stmt *statement;
    bool failed;
    size_t fault_at; /* the offset in a user's SQL of what could not be read, or else 0 */
} Query;

Query query_begin(Work *work, const char *sql, Args args);
bool query_next(Query *query);
bool query_end(Query *query);

/* For SQL that a user or a report wrote: it can only read, and must be one statement. */
Query query_begin_read_only(Work *work, const char *sql);

/* Gives a value to :name, if the statement has it. */
void query_bind(Query *query, const char *name, Value value);

/* Text is copied into the work's arena. */
Value query_value(Query *query, int column);
const char *query_text(Query *query, int column);
int64_t query_number(Query *query, int column);
int query_column_count(Query *query);
const char *query_column_name(Query *query, int column);

/* For the game's small numbers. It stops at ten million either way, so that they can be added up
 * whatever another program has written. */
int query_int(Query *query, int column);

/* An id, with the name in the column after it. */
Value query_reference(Query *query, int column);

bool db_run(Work *work, const char *sql, Args args);
bool db_run_script(Work *work, const char *sql);

/* The first column of the first row: null, or 0, when there is no row. */
bool db_value(Work *work, const char *sql, Args args, Value *value);
bool db_number(Work *work, const char *sql, Args args, int64_t *number);

/* The first column of every row. */
bool db_values(Work *work, const char *sql, Args args, ValueList *values);

/* The id and the name that start every row. */
bool db_references(Work *work, const char *sql, Args args, ValueList *references);

/* With a ? for each column. The names come quoted. */
const char *db_insert_sql(Arena *arena, const char *table, TextList columns);

int64_t db_last_id(const Db *db);

/* A write waits a few seconds for other writers. A read sees one moment and stops nobody. */
bool db_begin_write(Work *work);
bool db_begin_read(Work *work);
bool db_commit(Work *work);
void db_rollback(Db *db);

/* Once the file has failed in a transaction, or SQLite has rolled one back by itself, this and
 * every statement repeat that failure until db_rollback. So a caller that overlooks it can neither
 * commit the rest, nor go on writing outside the transaction. */
bool db_transaction_stands(Work *work);

/* Whether a commit now would be refused for a reference that points at nothing. */
bool db_has_dangling_reference(Db *db);

/* A part of a transaction that can fail alone. */
bool db_part_begin(Work *work);
bool db_part_end(Work *work, bool keep);

/* Makes a C function callable from this connection's SQL. Text results may use the arena. If any
 * value is null, the result is null without a call. */
typedef Value (*DbFunction)(Arena *arena, const Value *values, const void *context);
bool db_define(Work *work, const char *name, int value_count, DbFunction function,
               const void *context);
