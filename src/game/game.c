#include "game/game.h"

#include "db/backup_schedule.h"
#include "db/campaign_file.h"
#include "db/journal.h"
#include "game/edit/calendar_notice.h"
#include "game/handlers.h"
#include "game/upgrade.h"
#include "model/sql_functions.h"

bool game_open(Work *work, const char *path)
{
    return db_open(work, path) && sql_functions_define(work) && upgrade_if_old(work);
}

bool game_create(Work *work)
{
    return db_create(work) && sql_functions_define(work) && upgrade_run(work);
}

bool game_open_copy(Work *work, Work *copy)
{
    return db_open_copy(work, copy) && sql_functions_define(copy);
}

void game_tell(Game *game, EventType type, int64_t id, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Event event = {type, id, text_vformat(game->event_arena, format, values), NULL};
    va_end(values);
    LIST_PUSH(game->event_arena, &game->events, event);
}

static bool handle_history(Game *game, const Command *command)
{
    const char *label = NULL;
    bool undo = command->type == COMMAND_UNDO;
    if (!(undo ? journal_undo(game->work, &label) : journal_redo(game->work, &label))) {
        return false;
    }
    game->work->rules = NULL;
    game_tell(game, EVENT_NOTE, 0, "%s", label);
    return true;
}

static const struct {
    bool (*handle)(Game *game, const Command *command);
    bool undoable;
} handlers[] = {
    [COMMAND_ADD] = {handle_add, true},       [COMMAND_COPY] = {handle_copy, true},
    [COMMAND_SET] = {handle_set, true},       [COMMAND_REMOVE] = {handle_remove, true},
    [COMMAND_SPAWN] = {handle_spawn, true},   [COMMAND_NPC] = {handle_npc, true},
    [COMMAND_LINK] = {handle_link, true},     [COMMAND_UNLINK] = {handle_unlink, true},
    [COMMAND_MERGE] = {handle_merge, true},   [COMMAND_REPAIR] = {handle_repair, true},
    [COMMAND_UNDO] = {handle_history, false}, [COMMAND_REDO] = {handle_history, false},
    [COMMAND_CLOCK] = {handle_clock, true},   [COMMAND_REST] = {handle_rest, true},
    [COMMAND_STAY] = {handle_stay, true},     [COMMAND_UNSTAY] = {handle_unstay, true},
    [COMMAND_TRAVEL] = {handle_travel, true}, [COMMAND_STEP] = {handle_step, true},
    [COMMAND_FOLLOW] = {handle_follow, true}, [COMMAND_AWARD] = {handle_award, true},
    [COMMAND_CUE] = {handle_cue, true},       [COMMAND_DEED] = {handle_deed, true},
    [COMMAND_LOOT] = {handle_loot, true},     [COMMAND_TREASURE] = {handle_treasure, true},
};

bool game_begin(Game *game)
{
    Work *work = game->work;
    game_forget_events(game, work->arena);
    game->in_step = false;
    game->notice[0] = '\0';
    /* Rules that were read before the lock may have changed since. */
    work->rules = NULL;
    if (!game->dry_run) {
        backup_daily(work);
    }
    return (game->unrecorded || journal_watch(work)) && db_begin_write(work);
}

bool game_join_step(Game *game)
{
    if (!game->in_step && !game->unrecorded) {
        game->in_step = journal_begin_step(game->work);
        return game->in_step;
    }
    return true;
}

bool game_apply(Game *game, const Command *command)
{
    if (handlers[command->type].undoable && !game_join_step(game)) {
        return false;
    }
    if (command->kind == KIND_MONTH || command->kind == KIND_CAMPAIGN) {
        return calendar_handle_and_tell(game, command, handlers[command->type].handle);
    }
    return handlers[command->type].handle(game, command);
}

bool game_try(Game *game, const Command *command)
{
    if ((handlers[command->type].undoable && !game_join_step(game)) || !db_part_begin(game->work)) {
        return false;
    }
    bool applied = game_apply(game, command);
    /* A failure of the file has ended the transaction, and its message must not be replaced. */
    bool standing = applied || game->work->error->kind == ERROR_REFUSED;
    return standing && db_part_end(game->work, applied) && applied;
}

void game_forget_events(Game *game, Arena *arena)
{
    game->events.items = NULL;
    game->events.count = game->events.capacity = 0;
    game->event_arena = arena;
}

static const char *label_from_events(const Game *game)
{
    enum {
        EVENTS_NAMED = 3
    };
    Buffer label = {.arena = game->work->arena};
    for (size_t i = 0; i < game->events.count && i < EVENTS_NAMED; i++) {
        buffer_separate(&label, "; ");
        buffer_add(&label, game->events.items[i].text);
    }
    if (game->events.count > EVENTS_NAMED) {
        buffer_format(&label, "; and %zu more", game->events.count - EVENTS_NAMED);
    }
    return buffer_text(&label);
}

bool game_commit(Game *game, const char *label)
{
    if (game->dry_run) {
        game_abandon(game);
        return true;
    }
    if (game->in_step && !journal_end_step(game->work, label ? label : label_from_events(game),
                                           game->actor, game->now)) {
        game_abandon(game);
        return false;
    }
    return db_commit(game->work);
}

void game_abandon(Game *game)
{
    db_rollback(game->work->db);
    game->notice[0] = '\0';
    game->work->rules = NULL;
}

bool game_run(Game *game, const Command *command)
{
    if (!game_begin(game) || !game_apply(game, command)) {
        game_abandon(game);
        return false;
    }
    return game_commit(game, NULL);
}
