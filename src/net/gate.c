#include "net/gate.h"

#include "base/heap.h"
#include "base/unicode.h"
#include "net/limits.h"
#include "net/password.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Names and addresses share these, so that guessers cannot make the table grow. */
    PENALTY_COUNT = 4096
};

typedef struct Check {
    struct Check *next;
    uv_work_t work;
    Gate *gate;
    ClientId client;
    uint64_t *penalty;
    Bytes password;
    Bytes hash;
    bool matches;
} Check;

struct Gate {
    GateVerdict verdict;
    void *context;
    uv_timer_t timer; /* for the first penalty that ends */
    Check *waiting;   /* oldest first */
    int running;
    unsigned char key[crypto_shorthash_KEYBYTES];
    uint64_t penalties[PENALTY_COUNT]; /* when each ends, by the loop's clock */
};

static void start_checks(Gate *gate);

Gate *gate_new(uv_loop_t *loop, GateVerdict verdict, void *context)
{
    Gate *gate = heap_alloc(sizeof *gate);
    gate->verdict = verdict;
    gate->context = context;
    crypto_shorthash_keygen(gate->key);
    uv_timer_init(loop, &gate->timer);
    gate->timer.data = gate;
    return gate;
}

static void free_check(Check *check)
{
    sodium_memzero(check->password.start, check->password.length);
    bytes_free(&check->password);
    bytes_free(&check->hash);
    free(check);
}

/* On one of libuv's worker threads. */
static void compare(uv_work_t *work)
{
    Check *check = work->data;
    check->matches = password_matches(bytes_text(&check->hash), bytes_text(&check->password));
}

static void on_compared(uv_work_t *work, int status)
{
    (void)status;
    Check *check = work->data;
    Gate *gate = check->gate;
    gate->running--;
    if (!check->matches) {
        *check->penalty = uv_now(work->loop) + FAILED_LOGIN_PAUSE_MS;
    }
    gate->verdict(gate->context, check->client, check->matches);
    free_check(check);
    start_checks(gate);
}

static void on_penalty_over(uv_timer_t *timer)
{
    start_checks(timer->data);
}

static void start_checks(Gate *gate)
{
    uv_loop_t *loop = gate->timer.loop;
    uint64_t soonest = UINT64_MAX;
    Check **link = &gate->waiting;
    while (*link && gate->running < LIMIT_HASHES_AT_ONCE) {
        Check *check = *link;
        if (*check->penalty > uv_now(loop)) {
            soonest = *check->penalty < soonest ? *check->penalty : soonest;
            link = &check->next;
        } else {
            *link = check->next;
            gate->running++;
            uv_queue_work(loop, &check->work, compare, on_compared);
        }
    }
    if (soonest != UINT64_MAX) {
        uv_timer_start(&gate->timer, on_penalty_over, soonest - uv_now(loop), 0);
    }
}

static uint64_t *penalty_of(Gate *gate, const LoginAttempt *attempt)
{
    Arena *arena = arena_new();
    const char *who = text_format(arena, "%s %s", address_host(arena, &attempt->peer),
                                  unicode_fold(arena, attempt->name));
    unsigned char digest[crypto_shorthash_BYTES];
    crypto_shorthash(digest, (const unsigned char *)who, strlen(who), gate->key);
    arena_free(arena);
    return &gate->penalties[(digest[0] * 256 + digest[1]) % PENALTY_COUNT];
}

void gate_check(Gate *gate, const LoginAttempt *attempt)
{
    Check *check = heap_alloc(sizeof *check);
    *check = (Check){
        .work = {.data = check},
        .gate = gate,
        .client = attempt->client,
        .penalty = penalty_of(gate, attempt),
        .password = bytes_of(attempt->password),
        .hash = bytes_of(attempt->hash),
    };
    Check **end = &gate->waiting;
    while (*end) {
        end = &(*end)->next;
    }
    *end = check;
    start_checks(gate);
}

void gate_cancel(Gate *gate, ClientId client)
{
    for (Check **link = &gate->waiting; *link; link = &(*link)->next) {
        Check *check = *link;
        if (check->client.serial == client.serial) {
            *link = check->next;
            free_check(check);
            return;
        }
    }
}

void gate_free(Gate *gate)
{
    free(gate);
}
