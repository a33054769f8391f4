/* Sharing the runs among threads. */
#include "combat/simulate.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    RUNS_AT_A_TIME = 128
};

typedef struct {
    const Simulation *simulation;
    atomic_int_fast64_t *next_run;
    Arena *arena; /* its own, so that no two threads write to one cache line */
    Forecast *forecast;
    pthread_t thread;
    bool has_thread;
} Worker;

static Forecast blank_forecast(Arena *arena, const Simulation *simulation)
{
    Forecast forecast = {0};
    for (int i = 0; i < simulation->start->count; i++) {
        const Fighter *fighter = &simulation->start->fighters[i];
        const Profile *profile = fighter->profile;
        if (fighter->side == SIDE_PARTY) {
            LIST_PUSH(arena, &forecast.members,
                      (MemberForecast){profile->name, profile->id, profile->is_pc,
                                       .max_hp = fighter_max_hp(fighter)});
        }
    }
    for (int wave = 0; wave < simulation->waves; wave++) {
        LIST_PUSH(arena, &forecast.legs, (LegForecast){.group = simulation->legs[wave].group});
    }
    return forecast;
}

static void *work(void *context)
{
    Worker *worker = context;
    const Simulation *simulation = worker->simulation;
    Fight *fight = fight_copy(worker->arena, simulation->start);
    Forecast *forecast = worker->forecast;
    for (;;) {
        int64_t first = atomic_fetch_add(worker->next_run, RUNS_AT_A_TIME);
        if (first >= simulation->runs) {
            return NULL;
        }
        for (int64_t run = first; run < first + RUNS_AT_A_TIME && run < simulation->runs; run++) {
            fight_restore(fight, simulation->start);
            fight->random = random_branch(simulation->seed, (uint64_t)run);
            simulate_once(simulation, fight, forecast);
        }
    }
}

Forecast simulate(Arena *arena, const Simulation *simulation)
{
    atomic_int_fast64_t next_run = 0;
    Worker *workers = ARENA_ARRAY(arena, Worker, (size_t)simulation->threads);
    for (int i = 0; i < simulation->threads; i++) {
        Arena *own = arena_new();
        workers[i] = (Worker){simulation, &next_run, own, .forecast = ARENA_NEW(own, Forecast)};
        *workers[i].forecast = blank_forecast(own, simulation);
        /* If a thread cannot be had, the others take its share. */
        workers[i].has_thread =
            i > 0 && pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0;
    }
    work(&workers[0]);
    Forecast total = blank_forecast(arena, simulation);
    for (int i = 0; i < simulation->threads; i++) {
        if (workers[i].has_thread) {
            pthread_join(workers[i].thread, NULL);
        }
        forecast_add(&total, workers[i].forecast);
        arena_free(workers[i].arena);
    }
    return total;
}
