#include "game/generate/npc.h"

#include "game/edit/copy_name.h"
#include "game/generate/npc_gear.h"
#include "game/handlers.h"
#include "model/field_value.h"
#include "model/store.h"
#include "rules/name.h"

#include <inttypes.h>

typedef struct {
    Work *work;
    const NpcOrder *order;
    Character *npc;
    NpcRole role;
} Making;

/* Leaves alone what the GM gave. */
static bool fill_in(const Making *making, FieldId field, const char *text)
{
    Work *work = making->work;
    Assignments one = {0};
    if (assignments_get(making->order->assignments, field)) {
        return true;
    }
    assignments_set(work->arena, &one, field, text);
    bool ok = character_assign(work, making->npc, one);
    character_derive(work->arena, work->rules, making->npc);
    return ok;
}

static bool fill_in_number(const Making *making, FieldId field, int number)
{
    return fill_in(making, field, value_plain(making->work->arena, value_number(number)));
}

/* "Elf wizard", and then "Elf wizard 2". */
static bool give_name(const Making *making)
{
    Arena *arena = making->work->arena;
    const Creature *creature = &making->npc->creature;
    const char *race = creature->race ? creature->race->name : "";
    const char *name = text_format(arena, "%s %s", race, npc_main_class(creature->classes)->name);
    int64_t highest = 0;
    name = text_capitalize(arena, text_trim(arena, name));
    return name_highest_number(making->work, KIND_CHARACTER, name, &highest) &&
           fill_in(making, F_NAME,
                   highest ? text_format(arena, "%s %" PRId64, name, highest + 1) : name);
}

static bool give_body(const Making *making)
{
    const Creature *creature = &making->npc->creature;
    ClassLevels first = creature->classes.items[0];
    bool stays_back = making->role == ROLE_RANGED || making->role == ROLE_ARCANE;
    bool picks_favorite = !assignments_get(making->order->assignments, F_FAVORED_CLASS);
    int scores[ABILITY_COUNT];
    npc_scores(making->work->arena, creature, making->role, scores);
    bool ok = true;
    for (Ability ability = STR; ok && ability < ABILITY_COUNT; ability++) {
        ok = fill_in_number(making, F_STR + ability, scores[ability]);
    }
    return ok && fill_in(making, F_FIRST_DIE_MAX, first.rule->npc ? "no" : "yes") &&
           fill_in(making, F_FAVORED_CLASS, first.rule->name) &&
           (!picks_favorite || fill_in_number(making, F_FAVORED_HP, first.level)) &&
           fill_in(making, F_ROW, stays_back ? "back" : "front");
}

static bool give_training(const Making *making, const Kit *kit)
{
    Arena *arena = making->work->arena;
    const Creature *creature = &making->npc->creature;
    const char *weapon =
        text_lower(arena, name_spoken(arena, text_or(kit->weapon, "unarmed strike")));
    int ranks = character_skills(arena, making->npc).ranks_available;
    return fill_in(making, F_FEATS, npc_feats(arena, creature, making->role, weapon)) &&
           fill_in(making, F_RANKS, npc_ranks(arena, creature, making->role, ranks));
}

static bool give_gear(const Making *making, const Kit *kit)
{
    Work *work = making->work;
    Character *npc = making->npc;
    Record *campaign = NULL;
    if (!store_load(work, KIND_CAMPAIGN, CAMPAIGN_ID, &campaign)) {
        return false;
    }
    const char *track = record_text(campaign, F_TRACK);
    int pace = text_equal(track, "fast") - text_equal(track, "slow");
    int64_t allowance[SPENDING_COUNT];
    for (Spending spending = 0; spending < SPENDING_COUNT; spending++) {
        allowance[spending] = npc_allowance_cp(npc->creature.classes, pace, spending);
    }
    Outfit outfit;
    if (!npc_gear_buy(work, kit, making->role, allowance, &outfit) ||
        !outfit_arrange(work, &outfit, npc->record)) {
        return false;
    }
    npc->items = outfit_items(work->arena, &outfit, &(Random){0});
    character_derive(work->arena, work->rules, npc);
    return true;
}

bool npc_plan(Work *work, const NpcOrder *order, Character **npc)
{
    Making making = {work, order, .npc = character_new(work->arena)};
    *npc = making.npc;
    if (!character_assign(work, *npc, order->assignments) ||
        !assignment_apply(work, (*npc)->record,
                          (Assignment){F_NAME, text_or(record_name((*npc)->record), "NPC")})) {
        return false;
    }
    character_derive(work->arena, work->rules, *npc);
    if ((*npc)->creature.classes.count == 0) {
        return FIELD_FAIL(work, F_CLASSES, "an NPC needs some, such as \"warrior 3\"");
    }
    const ClassRule *class = npc_main_class((*npc)->creature.classes);
    Random random = order->seed;
    making.role = order->has_role ? order->role : npc_usual_role(class);
    Kit kit = npc_kit(work->arena, class, making.role, &random);
    return give_name(&making) && give_body(&making) && give_training(&making, &kit) &&
           give_gear(&making, &kit) && character_check(work, *npc);
}

bool handle_npc(Game *game, const Command *command)
{
    Work *work = game->work;
    Character *npc = NULL;
    bool ok = npc_plan(work, command->npc, &npc) && character_save(work, npc) &&
              outfit_give(work, npc->items, npc->record);
    if (ok) {
        game_tell(game, EVENT_ADDED, npc->record->id, "generate npc %s", record_name(npc->record));
    }
    return ok;
}
