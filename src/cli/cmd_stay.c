#include "cli/subcommands.h"

#include "cli/time_argument.h"
#include "cli/verb.h"
#include "model/reference.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Stays stays;
} Collected;

static bool collect(Work *work, const Stay *stay, void *context)
{
    (void)work;
    Collected *all = context;
    Stay kept = *stay;
    kept.character.text = text_copy(all->arena, stay->character.text);
    kept.location.text = text_copy(all->arena, stay->location.text);
    kept.note = text_copy(all->arena, stay->note);
    LIST_PUSH(all->arena, &all->stays, kept);
    return true;
}

static bool list(Cli *cli)
{
    Work *work = &cli->work;
    Collected all = {.arena = work->arena};
    int64_t character = 0;
    return (cli->words.count < 2 ||
            reference_find_id(work, KIND_CHARACTER, cli->words.items[1], &character)) &&
           stay_load_routines(work, character, &all.stays) &&
           stay_each(work, character, collect, &all) && cli_show_stays(cli, all.stays);
}

static bool assign(Cli *cli, Stay *stay, const char *word)
{
    Work *work = &cli->work;
    const char *equals = word + strcspn(word, "=");
    const char *key = *equals ? text_slice(work->arena, word, equals) : "";
    const char *text = *equals ? equals + 1 : "";
    if (text_equal(key, "location")) {
        return cli_place(cli, text, &stay->location);
    }
    if (text_equal(key, "arrived")) {
        return clock_parse(work, text, &stay->arrived);
    }
    if (text_equal(key, "note")) {
        stay->note = text;
        return true;
    }
    if (stay->id.is_routine && text_equal(key, "every")) {
        return clock_parse_duration(work, text, &stay->every);
    }
    if (stay->id.is_routine && text_equal(key, "until")) {
        stay->until = AFTER_ALL;
        return !*text || clock_parse(work, text, &stay->until);
    }
    return FAIL(work->error,
                "\"%s\" does not set location, arrived or note; a routine also has every and until",
                word);
}

static bool set(Cli *cli)
{
    Command command = {.type = COMMAND_STAY};
    StayId id;
    bool ok = stay_id_parse(cli->words.items[1], &id, cli->work.error) &&
              stay_load(&cli->work, id, &command.stay);
    for (size_t i = 2; ok && i < cli->words.count; i++) {
        ok = assign(cli, &command.stay, cli->words.items[i]);
    }
    return ok && game_apply(&cli->game, &command) && cli_show_new_stays(cli, id.is_routine);
}

static bool remove_each(Cli *cli)
{
    Command command = {.type = COMMAND_UNSTAY};
    bool ok = true;
    for (size_t i = 1; ok && i < cli->words.count; i++) {
        ok = stay_id_parse(cli->words.items[i], &command.stay.id, cli->work.error) &&
             game_apply(&cli->game, &command);
    }
    cli_say_done(cli);
    return ok;
}

static const Verb verbs[] = {
    {"list", "[CHARACTER]", 0, 1, "", ACCESS_READ, list},
    {"set", "ID FIELD=VALUE...", 2, ANY_NUMBER, "", ACCESS_WRITE, set},
    {"rm", "ID...", 1, ANY_NUMBER, "", ACCESS_WRITE, remove_each},
};

static bool prepare(Cli *cli)
{
    return verb_choose(cli, verbs, COUNT_OF(verbs));
}

const Subcommand cmd_stay = {
    .name = "stay",
    .usage = "list [CHARACTER] | set ID FIELD=VALUE... | rm ID...",
    .summary = "List, correct or remove stays and routines",
    .details =
        "An ID is like 12, or for a routine r3. The fields are location, arrived and note, "
        "and a routine's every and until. To stop a routine and keep its past, set until=now.",
    .example = "gmkit stay set 1 'note=Asking about the bell'",
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = verb_run,
};
