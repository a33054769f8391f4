/* Explaining the commands. */
#include "mud/verb/verbs.h"

static void list_verbs(Turn *turn)
{
    Document *text = &turn->player->reply.text;
    for (const VerbGroup *group = verb_groups; group->title; group++) {
        TextList names = {0};
        for (const Verb *verb = group->verbs; verb->names; verb++) {
            if (verb_is_open_to(verb, turn->player)) {
                LIST_PUSH(turn->arena, &names, verb_name(turn->arena, verb));
            }
        }
        if (names.count > 0) {
            Block *line = document_add(text, BLOCK_LINE, NULL);
            block_add(text, line, text_format(turn->arena, "%s: ", group->title), TONE_STRONG);
            block_add(text, line, text_join(turn->arena, names, ", "), TONE_PLAIN);
        }
    }
    document_add(
        text, BLOCK_PROSE,
        "Walk with north, ne, u, in and the like. The start of a word will do, 2.goblin is "
        "the second goblin, and all.coin is every coin. `help COMMAND` says more.");
}

bool verb_help(Turn *turn)
{
    const char *words = NULL;
    if (!*turn->words) {
        list_verbs(turn);
        return true;
    }
    if (text_equal_nocase(turn->words, "fallen")) {
        tell_player(
            turn->player, TONE_PLAIN,
            "A friend can heal the unconscious, and `sleep` mends them slowly. `wake` brings "
            "even the dead to, if the campaign has a place for that. The GM can always revive "
            "you. Playing alone, you can also `become` another of the party.");
        return true;
    }
    const Verb *verb = verb_of_line(turn->arena, turn->player, turn->words, &words);
    if (!verb) {
        return REFUSE(turn, "there is no such command; `help` lists them");
    }
    tell_player(turn->player, TONE_STRONG, "%s %s",
                text_replace(turn->arena, verb->names, " ", ", "), verb->usage);
    tell_player(turn->player, TONE_PLAIN, "%s", verb->help);
    return true;
}
