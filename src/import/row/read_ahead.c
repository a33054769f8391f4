#include "import/row/read_ahead.h"

#include <pthread.h>
#include <string.h>

/* Rows are handed over by the tray, so that the threads seldom meet. */
enum {
    TRAY_COUNT = 4,
    TRAY_ROWS = 64,
    TRAY_BYTES = 256 << 10,
};

typedef struct {
    Arena *arena;
    Row rows[TRAY_ROWS];
    size_t count;
    bool is_last;
    Error error; /* of the last tray, if the file failed */
} Tray;

struct ReadAhead {
    SourcePass pass;
    const Recipe *recipe;
    const RowShape *shape;
    const struct Rulebook *rules;
    Tray trays[TRAY_COUNT];

    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t filled; /* these three are under the lock */
    size_t emptied;
    bool stopping;

    Tray *in_hand; /* these two are the taker's */
    size_t next_row;
};

static void fill(ReadAhead *ahead, Tray *tray)
{
    Error refusal = {0};
    Work work = {.arena = tray->arena, .error = &refusal, .rules = ahead->rules};
    arena_reset(tray->arena);
    tray->count = 0;
    for (int64_t bytes = 0; tray->count < TRAY_ROWS && bytes < TRAY_BYTES; tray->count++) {
        Row *row = &tray->rows[tray->count];
        *row = (Row){0};
        if (!source_pass_next(&ahead->pass, tray->arena, &row->file, &tray->error) ||
            row->file.line == 0) {
            tray->is_last = true;
            return;
        }
        row_read(&work, ahead->recipe, ahead->shape, row);
        bytes += row->file.end - row->file.start;
    }
}

/* NULL once the taker has stopped. */
static Tray *wait_for_empty_tray(ReadAhead *ahead)
{
    pthread_mutex_lock(&ahead->lock);
    while (!ahead->stopping && ahead->filled - ahead->emptied == TRAY_COUNT) {
        pthread_cond_wait(&ahead->moved, &ahead->lock);
    }
    Tray *tray = ahead->stopping ? NULL : &ahead->trays[ahead->filled % TRAY_COUNT];
    pthread_mutex_unlock(&ahead->lock);
    return tray;
}

static void *read_file(void *context)
{
    ReadAhead *ahead = context;
    for (bool more = true; more;) {
        Tray *tray = wait_for_empty_tray(ahead);
        if (!tray) {
            break;
        }
        fill(ahead, tray);
        more = !tray->is_last;
        pthread_mutex_lock(&ahead->lock);
        ahead->filled++;
        pthread_cond_signal(&ahead->moved);
        pthread_mutex_unlock(&ahead->lock);
    }
    return NULL;
}

static void release(ReadAhead *ahead)
{
    for (size_t i = 0; i < TRAY_COUNT; i++) {
        arena_free(ahead->trays[i].arena);
    }
    source_pass_end(&ahead->pass);
    pthread_cond_destroy(&ahead->moved);
    pthread_mutex_destroy(&ahead->lock);
}

bool read_ahead_begin(Work *work, const Source *source, const Recipe *recipe, const RowShape *shape,
                      ReadAhead **ahead)
{
    ReadAhead *made = ARENA_NEW(work->arena, ReadAhead);
    made->pass = source_pass_begin(source);
    made->recipe = recipe;
    made->shape = shape;
    made->rules = work->rules;
    for (size_t i = 0; i < TRAY_COUNT; i++) {
        made->trays[i].arena = arena_new();
    }
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->moved, NULL);
    int failure = pthread_create(&made->thread, NULL, read_file, made);
    *ahead = failure ? NULL : made;
    if (failure) {
        release(made);
        return FAIL_AS(ERROR_FILE, work->error, "no thread could be started to read it: %s",
                       strerror(failure));
    }
    return true;
}

static void take_next_tray(ReadAhead *ahead)
{
    pthread_mutex_lock(&ahead->lock);
    ahead->emptied += ahead->in_hand != NULL;
    pthread_cond_signal(&ahead->moved);
    while (ahead->filled == ahead->emptied) {
        pthread_cond_wait(&ahead->moved, &ahead->lock);
    }
    ahead->in_hand = &ahead->trays[ahead->emptied % TRAY_COUNT];
    pthread_mutex_unlock(&ahead->lock);
    ahead->next_row = 0;
}

bool read_ahead_next(ReadAhead *ahead, Row **row, Error *error)
{
    while (!ahead->in_hand || ahead->next_row == ahead->in_hand->count) {
        if (ahead->in_hand && ahead->in_hand->is_last) {
            *row = NULL;
            *error = ahead->in_hand->error;
            return error->kind == ERROR_NONE;
        }
        take_next_tray(ahead);
    }
    *row = &ahead->in_hand->rows[ahead->next_row++];
    return true;
}

void read_ahead_end(ReadAhead *ahead)
{
    if (!ahead) {
        return;
    }
    pthread_mutex_lock(&ahead->lock);
    ahead->stopping = true;
    pthread_cond_signal(&ahead->moved);
    pthread_mutex_unlock(&ahead->lock);
    pthread_join(ahead->thread, NULL);
    release(ahead);
}
