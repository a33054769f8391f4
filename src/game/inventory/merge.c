#include "game/inventory/merge.h"

#include "game/handlers.h"
#include "model/creature/character.h"
#include "model/store.h"
#include "model/world/item.h"

bool merge_are_twins(const Record *a, const Record *b)
{
    for (const FieldId *field = kinds[KIND_ITEM].fields; *field; field++) {
        if (*field != F_QUANTITY && !value_equal(a->values[*field], b->values[*field])) {
            return false;
        }
    }
    int64_t together = record_number(a, F_QUANTITY) + record_number(b, F_QUANTITY);
    return together <= QUANTITY_MAX && item_value_is_countable(a, (int)together);
}

/* Whether a stack `t` may merge: not while it is in use, holds something, opens a door or has a
 * part in a cue. */
#define MERGEABLE_SQL                                                                          \
    " AND ifnull((SELECT name FROM equip_slot WHERE id = t.slot_id), 'sheathed') = 'sheathed'" \
    " AND NOT EXISTS (SELECT 1 FROM item WHERE container_id = t.id)"                           \
    " AND NOT EXISTS (SELECT 1 FROM map WHERE key_id = t.id)"                                  \
    " AND NOT EXISTS (SELECT 1 FROM cue WHERE t.id IN (item_id, gives_id))"

static bool pour(Work *work, const Record *stack, Record *into)
{
    record_put(into, F_QUANTITY,
               value_number(record_number(into, F_QUANTITY) + record_number(stack, F_QUANTITY)));
    return item_save(work, into) && store_delete(work, stack);
}

bool merge_with_twins(Work *work, int64_t id)
{
    RecordList moved;
    RecordList neighbours;
    if (!store_load_where(work, KIND_ITEM, "t.id = ?1" MERGEABLE_SQL, ARG_ID(id), &moved) ||
        !store_load_where(
            work, KIND_ITEM,
            "t.id IN (SELECT n.id FROM item m JOIN item n ON n.name_key = m.name_key"
            " AND (n.holder_id = m.holder_id OR n.location_id = m.location_id"
            " OR n.container_id = m.container_id) WHERE m.id = ?1 AND n.id <> ?1)" MERGEABLE_SQL,
            ARG_ID(id), &neighbours)) {
        return false;
    }
    Record *survivor = NULL;
    bool ok = true;
    for (size_t i = 0; ok && moved.count > 0 && i < neighbours.count; i++) {
        Record *neighbour = neighbours.items[i];
        if (survivor) {
            ok = !merge_are_twins(neighbour, survivor) || pour(work, neighbour, survivor);
        } else if (merge_are_twins(moved.items[0], neighbour)) {
            survivor = neighbour;
            ok = pour(work, moved.items[0], survivor);
        }
    }
    return ok;
}

bool handle_merge(Game *game, const Command *command)
{
    static const char carried[] = ITEM_CARRIED_BY_SQL("?1");
    Work *work = game->work;
    const char *sql =
        text_format(work->arena,
                    "SELECT t.id FROM item t WHERE %s OR t.location_id ="
                    " (SELECT location_id FROM character_place WHERE character_id = ?1)"
                    " ORDER BY t.id DESC",
                    carried);
    ValueList ids;
    bool ok = db_values(work, sql, ARG_ID(command->id), &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(work);
        ok = merge_with_twins(work, ids.items[i].number);
        scratch_end(work, scratch);
    }
    return ok && character_refresh(work, command->id);
}
