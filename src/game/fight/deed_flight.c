/* Where those go who run from a fight. */
#include "game/fight/deeds.h"

#include "game/handlers.h"
#include "model/store.h"
#include "model/world/fitting.h"

static bool ways_out(Work *work, const Character *character, RecordList *ways)
{
    RecordList exits;
    *ways = (RecordList){0};
    bool ok = store_load_where(work, KIND_EXIT,
                               "t.location_id = ?1 AND t.destination_id <> ?1"
                               " AND NOT t.locked AND NOT t.hidden AND t.ward IS NULL"
                               " AND (NOT t.door OR t.open)",
                               ARGS(character->record->values[F_WHEREABOUTS]), &exits);
    for (size_t i = 0; ok && i < exits.count; i++) {
        const char *obstacle = NULL;
        ok = opening_obstacle(work, record_text(exits.items[i], F_OPENING), character->record->id,
                              &obstacle);
        if (ok && !obstacle) {
            LIST_PUSH(work->arena, ways, exits.items[i]);
        }
    }
    return ok;
}

bool scene_find_way_out(void *context, const Fighter *fighter, const char **way)
{
    Scene *scene = context;
    Member *member = battle_member(&scene->battle, fighter);
    RecordList ways;
    /* Off the map there is nothing to corner it. */
    if (!record_has(member->character->record, F_WHEREABOUTS)) {
        return true;
    }
    scene->has_failed |= !ways_out(scene->work, member->character, &ways);
    if (ways.count == 0) {
        return false;
    }
    member->way_out = ways.items[random_below(&scene->fight->random, (int)ways.count)];
    *way = record_text(member->way_out, F_DIRECTION);
    return true;
}

bool scene_move_runaways(Scene *scene)
{
    bool ok = true;
    for (int i = 0; ok && i < scene->fight->count; i++) {
        const Member *member = &scene->battle.members[i];
        if (scene->fight->fighters[i].has_fled && member->way_out) {
            Command step = {.type = COMMAND_STEP,
                            .destination = record_number(member->way_out, F_TO)};
            LIST_PUSH(scene->work->arena, &step.characters,
                      record_reference(member->character->record));
            size_t told = scene->game->events.count;
            ok = handle_step(scene->game, &step);
            scene->game->events.count = told;
            scene_tell(scene, "%s has run to %s", step.characters.items[0].text,
                       record_text(member->way_out, F_TO));
        }
    }
    return ok;
}
