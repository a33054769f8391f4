/* Finishing a word that a player has begun. */
#include "mud/verb/verbs.h"

#include "base/unicode.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *start;
    TextList found;
} Completion;

/* A word goes onto the player's terminal as it is, so it must hold no control codes. */
static bool can_be_typed(Arena *arena, const char *word)
{
    return *word != '(' && text_equal(word, unicode_printable(arena, word));
}

static void consider(Completion *completion, const char *text)
{
    Arena *arena = completion->arena;
    TextList words = text_split(arena, unicode_fold(arena, text), " ,");
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (text_starts_with(word, completion->start) && can_be_typed(arena, word) &&
            !text_list_has(completion->found, word)) {
            LIST_PUSH(arena, &completion->found, word);
        }
    }
}

static void consider_verbs(Completion *completion, const Player *player)
{
    TextList names = verb_names_for(completion->arena, player);
    for (size_t i = 0; i < names.count; i++) {
        consider(completion, names.items[i]);
    }
}

/* Only what the player can see, so that Tab gives nothing away. */
static void consider_surroundings(Completion *completion, Player *player)
{
    Turn turn;
    Things things = {0};
    if (!turn_begin(player, &turn) || !turn.self || !turn_things_at_hand(&turn, "all", &things)) {
        return;
    }
    for (size_t i = 0; i < things.count; i++) {
        consider(completion, things.items[i].name);
    }
    for (size_t i = 0; i < turn.place.beings.count; i++) {
        if (being_makes_out(&turn.place, turn.self, &turn.place.beings.items[i])) {
            consider(completion, turn.place.beings.items[i].name);
        }
    }
}

static void consider_stances(Completion *completion, Mud *mud)
{
    Query row = query_begin(&mud->work, "SELECT name FROM stance WHERE kind <> 'natural'", NO_ARGS);
    while (query_next(&row)) {
        consider(completion, query_text(&row, 0));
    }
    query_end(&row);
}

TextList mud_complete(Arena *arena, Player *player, const char *line)
{
    const char *space = strrchr(line, ' ');
    Completion completion = {arena, unicode_fold(arena, space ? space + 1 : line), {0}};
    if (text_starts_with(line, "stance ")) {
        consider_stances(&completion, player->mud);
        return completion.found;
    }
    if (space && !text_starts_with(line, "help ")) {
        consider_surroundings(&completion, player);
    } else {
        consider_verbs(&completion, player);
    }
    for (size_t i = 0; i < player->mud->lore.ways.count; i++) {
        consider(&completion, player->mud->lore.ways.items[i].name);
    }
    return completion.found;
}
