/* Sharing out experience. */
#include "game/award.h"

#include "game/handlers.h"
#include "model/creature/character.h"

bool award_preview(Work *work, const Command *command, AwardPlan *plan)
{
    AwardRequest request = {.characters = command->characters,
                            .groups = command->groups,
                            .foes = command->foes,
                            .xp = command->xp,
                            .stories = command->count,
                            .reason = command->reason};
    return award_plan(work, &request, plan);
}

const char *award_label(Arena *arena, const AwardPlan *plan)
{
    return text_format(arena, "award %s XP each%s%s", text_thousands(arena, plan->each),
                       plan->reason ? " for " : "", text_or(plan->reason, ""));
}

static bool give_share(Game *game, const AwardPlan *plan, const AwardShare *share)
{
    Work *work = game->work;
    Character *character = NULL;
    if (!character_load(work, share->character.number, &character)) {
        return false;
    }
    record_put(character->record, F_XP, value_number(share->after));
    game_tell(game, EVENT_AWARDED, share->character.number, "%s XP%s",
              text_thousands(work->arena, plan->each),
              share->levels_up ? ", enough for a new level" : "");
    return character_save(work, character) &&
           db_run(work,
                  "INSERT INTO award (at, character_id, who, xp, reason, level)"
                  " SELECT clock, ?1, ?2, ?3, ?4, ?5 FROM campaign",
                  ARGS(share->character, value_text(share->character.text),
                       value_number(share->after - share->before), value_text(plan->reason),
                       share->levels_up ? value_number(share->level_earned) : value_null()));
}

static bool run_for_each(Work *work, const char *sql, ValueList values)
{
    bool ok = true;
    for (size_t i = 0; ok && i < values.count; i++) {
        ok = db_run(work, sql, ARGS(values.items[i]));
    }
    return ok;
}

bool handle_award(Game *game, const Command *command)
{
    Work *work = game->work;
    AwardPlan plan;
    bool ok = award_preview(work, command, &plan) &&
              run_for_each(work, "UPDATE character SET awarded = 1 WHERE id = ?1", plan.foes) &&
              run_for_each(work,
                           "UPDATE map SET awarded_group = ?1 WHERE encounter_group = ?1"
                           " AND (trap NOT NULL OR trap_cr_step NOT NULL)",
                           command->groups);
    for (size_t i = 0; ok && plan.each > 0 && i < plan.shares.count; i++) {
        ok = give_share(game, &plan, &plan.shares.items[i]);
    }
    return ok;
}
