#include "cli/subcommands.h"

#include "base/suggestion.h"
#include "cli/generate.h"

typedef struct {
    const char *name;
    const char *options;
    const char *writes_with; /* the option without which it only reads; or NULL */
    bool (*run)(Cli *cli);
} Generator;

static const Generator generators[] = {
    {"encounter", "difficulty with at simulate runs", "at", generate_encounter},
    {"npc", "role", NULL, generate_npc},
    {"treasure", "zone", NULL, generate_treasure},
};

static bool find_generator(Cli *cli, const Generator **generator)
{
    const char *name = cli->words.items[0];
    Suggestion suggestion = suggestion_begin(cli->work.arena, name);
    for (size_t i = 0; i < COUNT_OF(generators); i++) {
        if (text_equal_nocase(name, generators[i].name)) {
            *generator = &generators[i];
            return true;
        }
        suggestion_consider(&suggestion, generators[i].name);
    }
    return FAIL_AS(ERROR_USAGE, cli->work.error,
                   "generate makes an encounter, an npc or treasure, not \"%s\"%s", name,
                   suggestion_text(&suggestion));
}

static bool prepare(Cli *cli)
{
    const Generator *generator = NULL;
    if (!find_generator(cli, &generator)) {
        return false;
    }
    if (generator->writes_with && !cli_option(cli, generator->writes_with)) {
        cli->access = ACCESS_READ;
    }
    return cli_check_options(cli, text_split(cli->work.arena, generator->options, " "));
}

static bool run(Cli *cli)
{
    const Generator *generator = NULL;
    return find_generator(cli, &generator) && generator->run(cli);
}

const Subcommand cmd_generate = {
    .name = "generate",
    .usage = "encounter|npc|treasure [FIELD=VALUE...]",
    .summary = "Make up an encounter, an NPC, or a zone's treasure",
    .details = "An encounter is made for the party from the monsters that pass the filters, which "
               "are those of `list monster`; it is only proposed until --at places it. An NPC "
               "takes a name, "
               "classes=, race= and any other field of a character.",
    .example = "gmkit generate encounter --difficulty hard environment=forest --simulate",
    .options =
        (const Option[]){
            {"difficulty", "D", "Encounter: easy, average (the usual), challenging, hard or epic"},
            {"with", "MONSTER[:N]", "Encounter: this must be in it; may be repeated"},
            {"at", "LOCATION", "Encounter: place it there, as a new group"},
            {"simulate", NULL, "Encounter: say how it really plays"},
            {"runs", "N", "For --simulate; 2,000 unless you say"},
            {"role", "ROLE", "NPC: melee, ranged, divine, arcane or skill; else as its class"},
            {"zone", "ZONE", "Treasure: the zone to bring to fair"},
            {0},
        },
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = run,
};
