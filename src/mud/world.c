/* The MUD's way to the game's commands. */
#include "mud/world.h"

#include "base/unicode.h"

#include <string.h>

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
    Command command = {.type = COMMAND_SET, .kind = kind, .id = id};
    assignments_set(mud->work.arena, &command.assignments, field, text);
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

const Way *mud_way(const Mud *mud, int64_t id)
{
    static const Way unknown = {0, "somewhere", "", "", 0};
    for (size_t i = 0; i < mud->lore.ways.count; i++) {
        if (mud->lore.ways.items[i].id == id) {
            return &mud->lore.ways.items[i];
        }
    }
    return &unknown;
}

const Way *way_called(const Mud *mud, const char *word)
{
    const char *key = unicode_fold(mud->work.arena, word);
    for (size_t i = 0; *key && i < mud->lore.ways.count; i++) {
        const Way *way = &mud->lore.ways.items[i];
        if (text_equal(way->key, key) || text_equal(way->abbreviation, key)) {
            return way;
        }
    }
    return NULL;
}

const Way *way_named(const Mud *mud, const char *word)
{
    const Way *found = way_called(mud, word);
    if (found) {
        return found;
    }
    const char *key = unicode_fold(mud->work.arena, word);
    for (size_t i = 0; *key && i < mud->lore.ways.count; i++) {
        const Way *way = &mud->lore.ways.items[i];
        if (text_starts_with(way->key, key) && (!found || strlen(way->key) < strlen(found->key))) {
            found = way;
        }
    }
    return found;
}

bool mud_spend_time(Mud *mud, int64_t seconds)
{
    return mud->options.is_shared || seconds <= 0 ||
           (mud_apply(mud, &(Command){.type = COMMAND_CLOCK, .time = mud->clock + seconds}) &&
            mud_follow_clock(mud));
}
