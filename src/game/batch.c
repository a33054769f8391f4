#include "game/batch.h"

/* Setting things aside costs about what these many rows do. */
enum {
    BULK_FROM = 100,
    INDEXES_ASIDE_FROM = 2000,
};

bool batch_begin(Game *game, Batch *batch)
{
    Arena *arena = game->work->arena;
    *batch =
        (Batch){.game = game, .arena = arena, .insertion = store_insertion(arena, KIND_MONSTER)};
    return game_join_step(game);
}

static bool grow(Batch *batch)
{
    Work *work = batch->game->work;
    batch->count++;
    if (batch->count == BULK_FROM) {
        return bulk_begin(work, batch->arena, kinds[KIND_MONSTER].table, &batch->monsters) &&
               bulk_begin(work, batch->arena, ORIGIN_TABLE, &batch->origins);
    }
    if (!batch->indexes_aside && batch->count >= INDEXES_ASIDE_FROM &&
        batch->count >= batch->monsters.rows_before) {
        batch->indexes_aside = true;
        return bulk_set_indexes_aside(work, &batch->monsters);
    }
    return true;
}

bool batch_add(Batch *batch, Record *monster, const Origin *origin)
{
    Work *work = batch->game->work;
    return grow(batch) && store_insert(work, &batch->insertion, monster) &&
           (!origin || origin_add_monster(work, monster->id, origin));
}

bool batch_end(Batch *batch)
{
    Work *work = batch->game->work;
    return batch->count < BULK_FROM ||
           (bulk_end(work, &batch->monsters) && bulk_end(work, &batch->origins));
}
