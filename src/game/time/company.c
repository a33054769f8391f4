/* Characters on the move: where they step to, and whom they follow. */
#include "game/handlers.h"

bool handle_step(Game *game, const Command *command)
{
    bool ok = true;
    for (size_t i = 0; ok && i < command->characters.count; i++) {
        Value who = command->characters.items[i];
        ok = stay_place(game->work, who.number, value_number(command->destination));
        game_tell(game, EVENT_CHANGED, who.number, "move %s", who.text);
    }
    return ok;
}

/* Nobody follows a follower, so a party is always a leader and those behind it. */
bool handle_follow(Game *game, const Command *command)
{
    Work *work = game->work;
    Args both = ARGS(value_number(command->id), value_number(command->destination));
    game_tell(game, EVENT_CHANGED, command->id, "change who is followed");
    if (!command->destination) {
        return db_run(work, "DELETE FROM follower WHERE id = ?1", both);
    }
    return db_run(work, "DELETE FROM follower WHERE id IN (?1, ?2)", both) &&
           db_run(work, "UPDATE follower SET leader_id = ?2 WHERE leader_id = ?1", both) &&
           db_run(work, "INSERT INTO follower (id, leader_id) VALUES (?1, ?2)", both);
}
