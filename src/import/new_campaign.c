#include "import/new_campaign.h"

#include "base/asset.h"
#include "db/campaign_file.h"
#include "import/calendar.h"
#include "model/time/clock.h"

enum {
    SAMPLE_LEAP_EVERY = 4
};

static const char sample_start[] = "12 Rustleaf 412 08:00";

/* In the order that they refer to each other. */
static const struct {
    const char *path;
    KindId kind;
    Content content;
} files[] = {
    {"sample_data/bestiary.csv", KIND_MONSTER, CONTENT_BESTIARY},
    {"sample_data/calendar.csv", KIND_MONTH, CONTENT_ADVENTURE},
    {"sample_data/zones.csv", KIND_ZONE, CONTENT_ADVENTURE},
    {"sample_data/locations.csv", KIND_LOCATION, CONTENT_ADVENTURE},
    {"sample_data/campaign.csv", KIND_CAMPAIGN, CONTENT_ADVENTURE},
    {"sample_data/characters.csv", KIND_CHARACTER, CONTENT_ADVENTURE},
    {"sample_data/items.csv", KIND_ITEM, CONTENT_ADVENTURE},
    {"sample_data/exits.csv", KIND_EXIT, CONTENT_ADVENTURE},
    {"sample_data/stays.csv", KIND_STAY, CONTENT_ADVENTURE},
    {"sample_data/cues.csv", KIND_CUE, CONTENT_ADVENTURE},
};

static bool import_file(Game *game, const char *path, KindId kind)
{
    Work *work = game->work;
    ImportOptions options = {.builtin = true, .strict = true};
    if (kind == KIND_MONSTER) {
        assignments_set(work->arena, &options.defaults, F_SOURCE, "gmkit");
    }
    Source source;
    const char *dates = NULL;
    ImportResult result = {0};
    bool ok =
        source_of_text(work, path, asset_at(path, 0)->text, &(SourceRequest){.kind = kind},
                       &source) &&
        (kind == KIND_MONTH ? calendar_import(game, &source, SAMPLE_LEAP_EVERY, &result, &dates)
                            : import_run(game, &source, &options, &result)) &&
        import_refuse_warnings(&source, &result, work->error);
    import_result_close(&result);
    source_close(&source);
    return ok;
}

static bool start_clock(Game *game)
{
    Command command = {.type = COMMAND_CLOCK};
    return clock_parse(game->work, sample_start, &command.time) && game_apply(game, &command);
}

static bool fill(Work *work, Content content)
{
    Game game = {.work = work, .unrecorded = true};
    bool ok = game_begin(&game) && db_run(work, "UPDATE campaign SET from_sample = ?1",
                                          ARG_ID(content == CONTENT_ADVENTURE));
    for (size_t i = 0; ok && i < COUNT_OF(files); i++) {
        ok = files[i].content > content || (import_file(&game, files[i].path, files[i].kind) &&
                                            (files[i].kind != KIND_MONTH || start_clock(&game)));
    }
    return ok && game_commit(&game, NULL);
}

bool new_campaign(Work *work, const char *path, Content content, bool dry_run)
{
    bool ok = db_name_is_free(work, path) && game_create(work) && fill(work, content) &&
              (dry_run || db_save_as(work, path));
    db_close(work->db);
    work->db = NULL;
    work->rules = NULL;
    return ok;
}

bool campaign_is_sample(Work *work, bool *is_sample)
{
    int64_t flag = 0;
    bool ok = db_number(work, "SELECT from_sample FROM campaign", NO_ARGS, &flag);
    *is_sample = flag != 0;
    return ok;
}
