#include "cli/subcommands.h"

#include "cli/verb.h"
#include "model/reference.h"
#include "model/rulebook/shape_load.h"
#include "model/store.h"
#include "model/world/fitting.h"
#include "model/world/item.h"
#include "report/view/record_view.h"
#include "report/view/shape_view.h"

static bool load(Work *work, KindId kind, const char *reference, Record **record)
{
    int64_t id = 0;
    return reference_find_id(work, kind, reference, &id) && store_load(work, kind, id, record);
}

/* A whole name of either kind wins over the start of one. A failure is told of the likelier. */
static bool load_either(Work *work, KindId likelier, KindId other, const char *reference,
                        Record **record)
{
    Error ignored;
    Work trial = *work;
    trial.error = &ignored;
    for (int pass = 0; pass < 4; pass++) {
        KindId kind = pass % 2 == 0 ? likelier : other;
        Value found;
        if (reference_search(&trial, kind, reference, (Search){.whole_name = pass < 2}, &found)) {
            return store_load(work, kind, found.number, record);
        }
        /* An id is always of the likelier kind. */
        if (reference[0] == '@') {
            break;
        }
    }
    return load(work, likelier, reference, record);
}

static bool show_item(Cli *cli, const Record *item)
{
    Arena *arena = cli->work.arena;
    Solid solid;
    if (!solid_of(&cli->work, item, &solid)) {
        return false;
    }
    const char *shape = record_text(item, F_SHAPE);
    document_add(&cli->document, BLOCK_TITLE, record_name(item));
    cli_say(cli, "%s, at %s",
            shape ? text_format(arena, "The shape %s", shape) : "The default for what it is",
            solid_measures(arena, &solid));
    view_shape(&solid.shape, &cli->document);
    cli->json = json_pack("{sI so so sf}", "id", (json_int_t)item->id, "name",
                          json_of_text(arena, record_name(item)), "shape",
                          json_of_text(arena, shape), "length_in", (double)solid.length / INCH);
    json_add_shape(arena, &solid.shape, cli->json);
    return true;
}

static bool show(Cli *cli)
{
    Work *work = &cli->work;
    Record *record = NULL;
    if (!load_either(work, KIND_SHAPE, KIND_ITEM, cli->words.items[1], &record)) {
        return false;
    }
    if (record->kind == KIND_ITEM) {
        return show_item(cli, record);
    }
    Shape shape;
    if (!shape_of_record(work, record, &shape) ||
        !json_of_record(work, KIND_SHAPE, record->id, &cli->json)) {
        return false;
    }
    json_add_shape(work->arena, &shape, cli->json);
    return view_record(work, KIND_SHAPE, record->id, &cli->document);
}

/* What was asked, and its answer. */
typedef struct {
    Record *subject;
    const char *success; /* "passes an opening of 30x80" */
    Fitting fitting;
} Trial;

static bool try_opening(Cli *cli, const char *opening, Trial *trial)
{
    Work *work = &cli->work;
    Aperture aperture;
    if (!aperture_parse(opening, &aperture, work->error)) {
        return FAIL_WITHIN(work->error, "--opening");
    }
    trial->success =
        text_format(work->arena, "passes an opening of %dx%d", aperture.width, aperture.height);
    return load_either(work, KIND_ITEM, KIND_CHARACTER, cli->words.items[1], &trial->subject) &&
           fitting_through(work, trial->subject, aperture, &trial->fitting);
}

static bool try_container(Cli *cli, const char *reference, Trial *trial)
{
    Work *work = &cli->work;
    Record *container = NULL;
    if (!load(work, KIND_ITEM, cli->words.items[1], &trial->subject) ||
        !load(work, KIND_ITEM, reference, &container)) {
        return false;
    }
    if (!item_is(container, "container")) {
        return FAIL(work->error, "%s is not a container", record_name(container));
    }
    trial->success = text_format(work->arena, "fits in %s", record_name(container));
    return fitting_into(work, trial->subject, container, &trial->fitting);
}

static bool try_wearer(Cli *cli, const char *reference, Trial *trial)
{
    Work *work = &cli->work;
    Record *wearer = NULL;
    if (!load(work, KIND_ITEM, cli->words.items[1], &trial->subject) ||
        !load(work, KIND_CHARACTER, reference, &wearer)) {
        return false;
    }
    trial->success = text_format(work->arena, "fits %s", record_name(wearer));
    return fitting_onto(work, trial->subject, NULL, wearer, &trial->fitting);
}

static bool try_fit(Cli *cli, Trial *trial)
{
    const char *opening = cli_option(cli, "opening");
    const char *container = cli_option(cli, "in");
    const char *wearer = cli_option(cli, "on");
    if ((opening != NULL) + (container != NULL) + (wearer != NULL) != 1) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "give one of --opening WxH, --in CONTAINER and --on CHARACTER");
    }
    if (opening) {
        return try_opening(cli, opening, trial);
    }
    return container ? try_container(cli, container, trial) : try_wearer(cli, wearer, trial);
}

static bool fit(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Trial trial = {0};
    if (!try_fit(cli, &trial)) {
        return false;
    }
    Fitting fitting = trial.fitting;
    if (fitting.obstacle) {
        cli_say(cli, "No: %s.", fitting.obstacle);
    } else {
        cli_say(cli, "Yes: %s %s, %s.", record_name(trial.subject), trial.success,
                fitting.orientation);
    }
    cli->json = json_pack("{sb so so}", "fits", fitting.obstacle == NULL, "orientation",
                          json_of_text(arena, fitting.orientation), "reason",
                          json_of_text(arena, fitting.obstacle));
    return true;
}

static const Verb verbs[] = {
    {"show", "REF", 1, 1, "", ACCESS_READ, show},
    {"fit", "ITEM --opening WxH | --in CONTAINER | --on CHARACTER", 1, 1, "opening in on",
     ACCESS_READ, fit},
};

static bool prepare(Cli *cli)
{
    return verb_choose(cli, verbs, COUNT_OF(verbs));
}

const Subcommand cmd_shape = {
    .name = "shape",
    .usage = "show REF | fit ITEM --opening WxH | --in CONTAINER | --on CHARACTER",
    .summary = "Draw a shape, or try whether a thing fits",
    .details = "`show` takes a shape or an item. `fit` tries all 24 right-angle turns; with "
               "--opening it also takes a character, with all that it carries. `gmkit import shape "
               "FILE name=NAME` reads a shape, and an item takes it with shape=NAME length_in=N.",
    .example = "gmkit shape fit Brannock --opening 30x80",
    .options =
        (const Option[]){
            {"opening", "WxH", "Through an opening, in inches"},
            {"in", "CONTAINER", "Into a container's hollow"},
            {"on", "CHARACTER", "As a garment, on that body"},
            {0},
        },
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .prepare = prepare,
    .run = verb_run,
};
