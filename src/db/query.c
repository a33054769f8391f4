#include "db/connection.h"

#include <string.h>
#include <xxhash.h>

/* Its slots, the most recently used first. */
static sqlite3_stmt **cache_slots(Db *db, const char *sql)
{
    uint64_t set = XXH3_64bits(sql, strlen(sql)) % (STATEMENT_CACHE_SIZE / STATEMENT_CACHE_WAYS);
    return &db->cache[set * STATEMENT_CACHE_WAYS];
}

/* A statement leaves the cache while it runs, so the same SQL can be running twice. */
static sqlite3_stmt *take_statement(Db *db, const char *sql)
{
    sqlite3_stmt **slots = cache_slots(db, sql);
    sqlite3_stmt *statement = NULL;
    for (int i = 0; i < STATEMENT_CACHE_WAYS; i++) {
        if (slots[i] && strcmp(sqlite3_sql(slots[i]), sql) == 0) {
            statement = slots[i];
            slots[i] = NULL;
            return statement;
        }
    }
    sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL);
    return statement;
}

static void return_statement(Db *db, sqlite3_stmt *statement)
{
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    sqlite3_stmt **slots = cache_slots(db, sqlite3_sql(statement));
    for (int i = 0; statement && i < STATEMENT_CACHE_WAYS; i++) {
        sqlite3_stmt *older = slots[i];
        slots[i] = statement;
        statement = older;
    }
    sqlite3_finalize(statement);
}

static void fail(Query *query)
{
    query->failed = true;
    connection_fail(query->work);
}

static void bind(Query *query, int index, Value value)
{
    sqlite3_stmt *statement = query->statement;
    int status = SQLITE_OK;
    if (value.type == VALUE_NUMBER) {
        status = sqlite3_bind_int64(statement, index, value.number);
    } else if (value.type == VALUE_REAL) {
        status = sqlite3_bind_double(statement, index, value.real);
    } else if (value.type == VALUE_TEXT) {
        status = sqlite3_bind_text(statement, index, value.text, -1, SQLITE_STATIC);
    }
    if (status != SQLITE_OK) {
        fail(query);
    }
}

Query query_begin(Work *work, const char *sql, Args args)
{
    if (!db_transaction_stands(work)) {
        return (Query){.work = work, .failed = true};
    }
    Query query = {.work = work, .statement = take_statement(work->db, sql)};
    if (!query.statement) {
        fail(&query);
        return query;
    }
    int count = min_int((int)args.count, sqlite3_bind_parameter_count(query.statement));
    for (int i = 0; i < count; i++) {
        bind(&query, i + 1, args.values[i]);
    }
    return query;
}

static bool is_reading_pragma(const char *name)
{
    static const char *const names[] = {
        "table_info",       "table_xinfo",       "table_list",      "index_list",  "index_info",
        "foreign_key_list", "foreign_key_check", "integrity_check", "quick_check", NULL};
    return text_index(names, name) >= 0;
}

/* Writes are caught afterwards, by sqlite3_stmt_readonly; this stops what that lets through. */
static int authorize(void *unused, int action, const char *first, const char *second,
                     const char *database, const char *trigger)
{
    (void)unused, (void)database, (void)trigger;
    switch (action) {
    case SQLITE_ATTACH:
    case SQLITE_DETACH:
    case SQLITE_TRANSACTION:
    case SQLITE_SAVEPOINT:
        return SQLITE_DENY;
    case SQLITE_READ:
        /* This table runs its pragma, and so ANALYZE, only as it is read. */
        return text_equal_nocase(first, "pragma_optimize") ? SQLITE_DENY : SQLITE_OK;
    case SQLITE_PRAGMA:
        /* Without a value a pragma only asks, but for one that is not known to write until it runs.
         */
        return (!second && !text_equal_nocase(first, "optimize")) || is_reading_pragma(first)
                   ? SQLITE_OK
                   : SQLITE_DENY;
    default:
        return SQLITE_OK;
    }
}

static bool holds_a_statement(Db *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL);
    sqlite3_finalize(statement);
    return status != SQLITE_OK || statement;
}

static bool prepare_read_only(Query *query, const char *sql)
{
    Work *work = query->work;
    const char *rest = NULL;
    int status = sqlite3_prepare_v2(work->db->handle, sql, -1, &query->statement, &rest);
    if (status == SQLITE_AUTH || (query->statement && !sqlite3_stmt_readonly(query->statement))) {
        return FAIL(work->error, "this query would change something, and queries can only read");
    }
    if (status != SQLITE_OK) {
#if SQLITE_VERSION_NUMBER >= 3038000
        query->fault_at = (size_t)max_int(0, sqlite3_error_offset(work->db->handle));
#endif
        return connection_fail(work);
    }
    if (!query->statement || holds_a_statement(work->db, rest)) {
        query->fault_at = (size_t)(rest - sql);
        return FAIL(work->error, "give exactly one query");
    }
    return true;
}

Query query_begin_read_only(Work *work, const char *sql)
{
    Query query = {.work = work};
    sqlite3_set_authorizer(work->db->handle, authorize, NULL);
    work->db->runs_users_sql = true;
    query.failed = !prepare_read_only(&query, sql);
    work->db->runs_users_sql = false;
    sqlite3_set_authorizer(work->db->handle, NULL, NULL);
    return query;
}

void query_bind(Query *query, const char *name, Value value)
{
    const char *parameter = text_format(query->work->arena, ":%s", name);
    int index = sqlite3_bind_parameter_index(query->statement, parameter);
    if (index > 0) {
        bind(query, index, value);
    }
}

bool query_next(Query *query)
{
    if (query->failed || !db_transaction_stands(query->work)) {
        query->failed = true;
        return false;
    }
    int status = sqlite3_step(query->statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        fail(query);
    }
    return status == SQLITE_ROW;
}

bool query_end(Query *query)
{
    if (query->statement) {
        return_statement(query->work->db, query->statement);
        query->statement = NULL;
    }
    return !query->failed;
}

Value query_value(Query *query, int column)
{
    return connection_value(query->work->arena, sqlite3_column_value(query->statement, column));
}

const char *query_text(Query *query, int column)
{
    const unsigned char *text = sqlite3_column_text(query->statement, column);
    return text_copy(query->work->arena, (const char *)text);
}

int64_t query_number(Query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

Value query_reference(Query *query, int column)
{
    return value_reference(query_number(query, column), query_text(query, column + 1));
}

int query_int(Query *query, int column)
{
    enum {
        SMALL_MAX = 10000000
    };
    return (int)clamp_int64(query_number(query, column), -SMALL_MAX, SMALL_MAX);
}

int query_column_count(Query *query)
{
    return sqlite3_column_count(query->statement);
}

const char *query_column_name(Query *query, int column)
{
    return text_copy(query->work->arena, sqlite3_column_name(query->statement, column));
}

bool db_run(Work *work, const char *sql, Args args)
{
    Value unused;
    return db_value(work, sql, args, &unused);
}

bool db_run_script(Work *work, const char *sql)
{
    return db_transaction_stands(work) &&
           (sqlite3_exec(work->db->handle, sql, NULL, NULL, NULL) == SQLITE_OK ||
            connection_fail(work));
}

bool db_value(Work *work, const char *sql, Args args, Value *value)
{
    Query query = query_begin(work, sql, args);
    *value = query_next(&query) ? query_value(&query, 0) : value_null();
    return query_end(&query);
}

bool db_number(Work *work, const char *sql, Args args, int64_t *number)
{
    Value value;
    bool ok = db_value(work, sql, args, &value);
    *number = value.number;
    return ok;
}

bool db_values(Work *work, const char *sql, Args args, ValueList *values)
{
    *values = (ValueList){0};
    Query query = query_begin(work, sql, args);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, values, query_value(&query, 0));
    }
    return query_end(&query);
}

bool db_references(Work *work, const char *sql, Args args, ValueList *references)
{
    *references = (ValueList){0};
    Query query = query_begin(work, sql, args);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, references, query_reference(&query, 0));
    }
    return query_end(&query);
}

const char *db_insert_sql(Arena *arena, const char *table, TextList columns)
{
    Buffer sql = {.arena = arena};
    buffer_format(&sql, "INSERT INTO %s (%s) VALUES (?", table, text_join(arena, columns, ", "));
    buffer_repeat(&sql, ", ?", (int)columns.count - 1);
    buffer_add(&sql, ")");
    return buffer_text(&sql);
}

int64_t db_last_id(const Db *db)
{
    return sqlite3_last_insert_rowid(db->handle);
}
