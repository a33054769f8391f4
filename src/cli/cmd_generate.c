#include "cli/subcommands.h"

#include "cli/generate.h"
#include "cli/verb.h"

static const Verb verbs[] = {
    {"encounter", "[FIELD=VALUE...]", 0, ANY_NUMBER, "difficulty with at simulate runs",
     ACCESS_WRITE, generate_encounter},
    {"npc", "[NAME] [FIELD=VALUE...]", 0, ANY_NUMBER, "role", ACCESS_WRITE, generate_npc},
    {"treasure", "--zone ZONE", 0, 0, "zone", ACCESS_WRITE, generate_treasure},
};

static bool prepare(Cli *cli)
{
    if (!verb_choose(cli, verbs, COUNT_OF(verbs))) {
        return false;
    }
    bool only_proposes = cli->verb->run == generate_encounter && !cli_flag(cli, "at");
    if (only_proposes) {
        cli->access = ACCESS_READ;
    }
    return true;
}

const Subcommand cmd_generate = {
    .name = "generate",
    .usage = "encounter|npc|treasure [FIELD=VALUE...]",
    .summary = "Make up an encounter, an NPC, or a zone's treasure",
    .details = "An encounter is made for the party from the monsters that pass the filters, which "
               "are those of `list monster`; it is only proposed until --at places it. An NPC "
               "takes a name, classes=, race= and any other field of a character.",
    .example = "gmkit generate encounter --difficulty hard environment=forest --simulate",
    .options =
        (const Option[]){
            {"difficulty", "DIFFICULTY",
             "Encounter: trivial, easy, average, challenging, hard, epic or overwhelming; default "
             "average"},
            {"with", "MONSTER[:N]", "Encounter: this must be in it; may be repeated"},
            {"at", "LOCATION", "Encounter: place it there, as a new group"},
            {"simulate", NULL, "Encounter: say how it really plays"},
            {"runs", "N", "For --simulate; default 2,000"},
            {"role", "ROLE", "NPC: melee, ranged, divine, arcane or skill; default: its class's"},
            {"zone", "ZONE", "Treasure: the zone to bring to fair"},
            {0},
        },
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = verb_run,
};
