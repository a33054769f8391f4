/* C functions that SQL can call. */
#include "db/connection.h"

#include "base/unicode.h"

enum {
    FUNCTION_VALUES_MAX = 4
};

typedef struct {
    DbFunction function;
    const void *context;
} Definition;

Value connection_value(Arena *arena, sqlite3_value *value)
{
    switch (sqlite3_value_type(value)) {
    case SQLITE_NULL:
        return value_null();
    case SQLITE_INTEGER:
        return value_number(sqlite3_value_int64(value));
    case SQLITE_FLOAT:
        return value_real(sqlite3_value_double(value));
    default:
        return value_text(text_copy(arena, (const char *)sqlite3_value_text(value)));
    }
}

static void call(sqlite3_context *call_context, int count, sqlite3_value **given)
{
    const Definition *definition = sqlite3_user_data(call_context);
    for (int i = 0; i < count; i++) {
        if (sqlite3_value_type(given[i]) == SQLITE_NULL) {
            return;
        }
    }
    Arena *arena = arena_new();
    Value values[FUNCTION_VALUES_MAX] = {{0}};
    for (int i = 0; i < min_int(count, FUNCTION_VALUES_MAX); i++) {
        values[i] = connection_value(arena, given[i]);
    }
    Value result = definition->function(arena, values, definition->context);
    if (result.type == VALUE_NUMBER) {
        sqlite3_result_int64(call_context, result.number);
    } else if (result.type == VALUE_REAL) {
        sqlite3_result_double(call_context, result.real);
    } else if (result.type == VALUE_TEXT) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast
        sqlite3_result_text(call_context, result.text, -1, SQLITE_TRANSIENT);
    }
    arena_free(arena);
}

bool db_define(Work *work, const char *name, int value_count, DbFunction function,
               const void *context)
{
    Definition *definition = sqlite3_malloc(sizeof *definition);
    if (!definition) {
        return FAIL_AS(ERROR_FILE, work->error, "out of memory");
    }
    *definition = (Definition){function, context};
    /* Direct only: a view or trigger in somebody else's file cannot call it. */
    int flags = SQLITE_UTF8 | SQLITE_DIRECTONLY;
    return sqlite3_create_function_v2(work->db->handle, name, value_count, flags, definition, call,
                                      NULL, NULL, sqlite3_free) == SQLITE_OK ||
           connection_fail(work);
}

static Value fold(Arena *arena, const Value *values, const void *unused)
{
    (void)unused;
    return value_text(unicode_fold(arena, value_plain(arena, values[0])));
}

bool connection_define_functions(Work *work)
{
    return db_define(work, "fold", 1, fold, NULL);
}
