/* Preloaded into gmkit, this fails or kills it at the Nth call of a kind. Its orders and its counts
 * are in a mapped file, so a test can change them while the program runs, and read them after a
 * kill. injector.py is the other side. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef enum {
    POINT_NONE,
    POINT_STATEMENT,
    POINT_SCRIPT, /* of several statements */
    POINT_READ,
    POINT_WRITE, /* also truncating and naming a file */
    POINT_SYNC,
    POINT_SPACE, /* counted in the bytes that files grow by */
} Point;

typedef enum {
    EFFECT_FAIL,
    EFFECT_KEEP_FAILING,
    EFFECT_NO_MEMORY, /* and the transaction is rolled back, as SQLite then does */
    EFFECT_KILL,
} Effect;

typedef enum {
    STAGE_OUTSIDE,
    STAGE_TRANSACTION,
    STAGE_COMMIT,
    STAGE_CHECKPOINT,
} Stage;

typedef struct {
    int64_t point;
    int64_t effect;
    int64_t nth;
    int64_t delay_ns; /* of a kill */
    int64_t seen;
    int64_t struck;
    int64_t stage;
    int64_t first_ns; /* when the first and the last call were counted */
    int64_t last_ns;
    int64_t locked_ns; /* when the write lock was first held, and the count by then */
    int64_t seen_unlocked;
} Control;

enum {
    NS_A_SECOND = 1000000000
};

static volatile Control *control;
static _Thread_local int depth;    /* SQLite's calls to itself are not counted */
static _Thread_local int injected; /* the code of the last statement, if it was failed here */

/* The function that this library's own stands in front of, which is looked up once. */
#define REAL(name)                                       \
    (__extension__({                                     \
        static void *found;                              \
        found = found ? found : dlsym(RTLD_NEXT, #name); \
        (__typeof__(&(name)))found;                      \
    }))

__attribute__((constructor)) static void map_control(void)
{
    const char *path = getenv("FAULT_CONTROL");
    int descriptor = path ? open(path, O_RDWR) : -1;
    control = mmap(NULL, sizeof(Control), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (control == MAP_FAILED) {
        abort();
    }
    close(descriptor);
}

static void note_time(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    control->last_ns = now.tv_sec * NS_A_SECOND + now.tv_nsec;
    if (!control->first_ns) {
        control->first_ns = control->last_ns;
    }
}

/* The kernel sends it, at whatever instruction the program has then reached. */
static void kill_after(int64_t delay_ns)
{
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct itimerspec when = {.it_value = {delay_ns / NS_A_SECOND, delay_ns % NS_A_SECOND}};
    timer_t timer = NULL;
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 ||
        timer_settime(timer, 0, &when, NULL) != 0) {
        abort();
    }
}

static bool is_due(Point point)
{
    if (control->point != POINT_NONE) {
        note_time();
    }
    if (control->point != point) {
        return false;
    }
    int64_t seen = ++control->seen;
    bool is_hit =
        control->effect == EFFECT_KEEP_FAILING ? seen >= control->nth : seen == control->nth;
    control->struck += is_hit;
    return is_hit;
}

/* Whether the call is to fail. */
static bool strike(void)
{
    if (control->effect != EFFECT_KILL) {
        errno = EIO;
        return true;
    }
    if (control->delay_ns) {
        kill_after(control->delay_ns);
    } else {
        raise(SIGKILL);
    }
    return false;
}

static bool fails(Point point)
{
    return is_due(point) && strike();
}

/* Files */

static bool is_campaign(int descriptor)
{
    char entry[PATH_MAX];
    char name[PATH_MAX] = {0};
    snprintf(entry, sizeof entry, "/proc/self/fd/%d", descriptor);
    const char *ending = readlink(entry, name, sizeof name - 1) > 0 ? strrchr(name, '.') : NULL;
    return ending && strcmp(ending, ".db") == 0;
}

/* How many of the bytes the disk has room for. */
static size_t room_for(size_t size, int64_t growth)
{
    if (control->point != POINT_SPACE || growth <= 0) {
        return size;
    }
    int64_t lacking = control->seen + growth - control->nth;
    if (lacking <= 0) {
        control->seen += growth;
        return size;
    }
    control->seen = control->nth;
    control->struck++;
    return lacking < (int64_t)size ? size - (size_t)lacking : 0;
}

/* How many of the bytes to write, or -1. A write that is struck is torn: half of it is done. */
static ssize_t admit(int descriptor, const void *bytes, size_t size, off64_t offset)
{
    struct stat status;
    if (descriptor <= STDERR_FILENO || fstat(descriptor, &status) != 0 ||
        !S_ISREG(status.st_mode) || size == 0) {
        return (ssize_t)size;
    }
    if (is_campaign(descriptor)) {
        control->stage = STAGE_CHECKPOINT;
    }
    if (is_due(POINT_WRITE)) {
        if (REAL(pwrite64)(descriptor, bytes, size / 2, offset) < 0 || strike()) {
            return -1;
        }
    }
    size_t room = room_for(size, offset + (int64_t)size - status.st_size);
    if (room == 0) {
        errno = ENOSPC;
        return -1;
    }
    return (ssize_t)room;
}

/* The C library's headers name these parameters with reserved words. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

ssize_t pwrite64(int descriptor, const void *bytes, size_t size, off64_t offset)
{
    ssize_t admitted = admit(descriptor, bytes, size, offset);
    return admitted < 0 ? -1 : REAL(pwrite64)(descriptor, bytes, (size_t)admitted, offset);
}

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    ssize_t admitted = admit(descriptor, bytes, size, lseek(descriptor, 0, SEEK_CUR));
    return admitted < 0 ? -1 : REAL(write)(descriptor, bytes, (size_t)admitted);
}

ssize_t pread64(int descriptor, void *bytes, size_t size, off64_t offset)
{
    return fails(POINT_READ) ? -1 : REAL(pread64)(descriptor, bytes, size, offset);
}

int ftruncate64(int descriptor, off64_t size)
{
    return fails(POINT_WRITE) ? -1 : REAL(ftruncate64)(descriptor, size);
}

int link(const char *from, const char *to)
{
    return fails(POINT_WRITE) ? -1 : REAL(link)(from, to);
}

int rename(const char *from, const char *to)
{
    return fails(POINT_WRITE) ? -1 : REAL(rename)(from, to);
}

int fsync(int descriptor)
{
    return fails(POINT_SYNC) ? -1 : REAL(fsync)(descriptor);
}

int fdatasync(int descriptor)
{
    return fails(POINT_SYNC) ? -1 : REAL(fdatasync)(descriptor);
}

/* Statements */

/* SQLite always ends the transaction on a ROLLBACK, so that is never failed. */
static bool statement_fails(const char *sql)
{
    if (depth > 0) {
        return false;
    }
    injected = SQLITE_OK;
    return strcmp(sql, "ROLLBACK") != 0 && fails(POINT_STATEMENT);
}

static int run_inside(sqlite3 *db, const char *sql)
{
    depth++;
    int status = REAL(sqlite3_exec)(db, sql, NULL, NULL, NULL);
    depth--;
    return status;
}

static int inject(sqlite3 *db)
{
    if (control->effect == EFFECT_NO_MEMORY) {
        run_inside(db, "ROLLBACK");
    }
    injected = control->effect == EFFECT_NO_MEMORY ? SQLITE_NOMEM : SQLITE_IOERR;
    return injected;
}

static void note_stage(sqlite3 *db, const char *next_sql)
{
    if (depth > 0) {
        return;
    }
    if (sqlite3_txn_state(db, "main") != SQLITE_TXN_WRITE) {
        control->stage = STAGE_OUTSIDE;
        return;
    }
    control->stage = strcmp(next_sql, "COMMIT") == 0 ? STAGE_COMMIT : STAGE_TRANSACTION;
    if (!control->locked_ns) {
        note_time();
        control->locked_ns = control->last_ns;
        control->seen_unlocked = control->seen;
    }
}

int sqlite3_step(sqlite3_stmt *statement)
{
    sqlite3 *db = sqlite3_db_handle(statement);
    const char *sql = depth == 0 ? sqlite3_sql(statement) : "";
    note_stage(db, sql);
    if (!sqlite3_stmt_busy(statement) && statement_fails(sql)) {
        return inject(db);
    }
    depth++;
    int status = REAL(sqlite3_step)(statement);
    depth--;
    note_stage(db, "");
    return status;
}

/* A script of several statements fails after its first. */
static void run_start_of_script(sqlite3 *db, const char *sql)
{
    sqlite3_stmt *first = NULL;
    const char *rest = "";
    sqlite3_prepare_v2(db, sql, -1, &first, &rest);
    if (first && *rest) {
        run_inside(db, sqlite3_sql(first));
    }
    sqlite3_finalize(first);
}

int sqlite3_exec(sqlite3 *db, const char *sql, int (*callback)(void *, int, char **, char **),
                 void *context, char **message)
{
    if (statement_fails(sql) || (depth == 0 && strchr(sql, ';') && fails(POINT_SCRIPT))) {
        run_start_of_script(db, sql);
        return inject(db);
    }
    depth++;
    int status = REAL(sqlite3_exec)(db, sql, callback, context, message);
    depth--;
    note_stage(db, "");
    return status;
}

int sqlite3_prepare_v2(sqlite3 *db, const char *sql, int size, sqlite3_stmt **statement,
                       const char **rest)
{
    injected = SQLITE_OK;
    depth++;
    int status = REAL(sqlite3_prepare_v2)(db, sql, size, statement, rest);
    depth--;
    return status;
}

int sqlite3_errcode(sqlite3 *db)
{
    return injected ? injected : REAL(sqlite3_errcode)(db);
}

int sqlite3_extended_errcode(sqlite3 *db)
{
    return injected ? injected : REAL(sqlite3_extended_errcode)(db);
}

const char *sqlite3_errmsg(sqlite3 *db)
{
    return injected ? sqlite3_errstr(injected) : REAL(sqlite3_errmsg)(db);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
