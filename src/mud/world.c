/* The MUD's way to the game's commands. */
#include "mud/world.h"

bool mud_apply(Mud *mud, const Command *command)
{
    game_forget_events(&mud->game, mud->work.arena);
    bool applied = game_try(&mud->game, command);
    mud->has_written |= applied;
    return applied;
}

bool mud_do_deed(Mud *mud, const Deed *deed)
{
    Deed timed = *deed;
    timed.holds_clock = mud->options.is_shared;
    return mud_apply(mud, &(Command){.type = COMMAND_DEED, .deed = &timed});
}

bool mud_set(Mud *mud, KindId kind, int64_t id, FieldId field, const char *text)
{
    Command command = command_set(mud->work.arena, kind, id, field, text);
    return mud_apply(mud, &command);
}

bool mud_rehearse(Mud *mud, const Deed *deeds, size_t count)
{
    if (!db_part_begin(&mud->work)) {
        return false;
    }
    game_forget_events(&mud->game, mud->work.arena);
    bool applied = true;
    for (size_t i = 0; applied && i < count; i++) {
        applied = game_apply(&mud->game, &(Command){.type = COMMAND_DEED, .deed = &deeds[i]});
    }
    return !mud_file_failed(mud) && db_part_end(&mud->work, false) && applied;
}

Player *mud_player_of(const Mud *mud, int64_t character)
{
    Player *player = mud->players;
    while (player && player->character != character) {
        player = player->next;
    }
    return player;
}
