#include "game/batch.h"

bool batch_begin(Game *game, Batch *batch)
{
    Arena *arena = game->work->arena;
    StoreColumns columns = store_columns(arena, KIND_MONSTER, NULL);
    *batch = (Batch){.work = game->work,
                     .columns = columns,
                     .monsters = bulk_new(arena, kinds[KIND_MONSTER].table, columns.names),
                     .origins = bulk_new(arena, ORIGIN_TABLE, origin_columns(arena, KIND_MONSTER))};
    return game_join_step(game);
}

bool batch_add(Batch *batch, Record *monster, const Origin *origin)
{
    Work *work = batch->work;
    Value values[FIELD_COUNT];
    int64_t origin_id = 0;
    return bulk_add(work, &batch->monsters,
                    store_values(work->arena, &batch->columns, monster, values), &monster->id) &&
           (!origin ||
            bulk_add(work, &batch->origins, ORIGIN_VALUES(monster->id, origin), &origin_id));
}

bool batch_end(Batch *batch)
{
    return bulk_end(batch->work, &batch->monsters) && bulk_end(batch->work, &batch->origins);
}
