#include "import/new_campaign.h"

#include "base/asset.h"
#include "db/campaign_file.h"
#include "import/import.h"

#include <string.h>

/* In the order that they refer to each other. */
static const struct {
    const char *path;
    KindId kind;
    Content content;
} files[] = {
    {"sample_data/bestiary.csv", KIND_MONSTER, CONTENT_BESTIARY},
    {"sample_data/campaign.csv", KIND_CAMPAIGN, CONTENT_ADVENTURE},
    {"sample_data/zones.csv", KIND_ZONE, CONTENT_ADVENTURE},
    {"sample_data/locations.csv", KIND_LOCATION, CONTENT_ADVENTURE},
    {"sample_data/characters.csv", KIND_CHARACTER, CONTENT_ADVENTURE},
    {"sample_data/items.csv", KIND_ITEM, CONTENT_ADVENTURE},
    {"sample_data/exits.csv", KIND_EXIT, CONTENT_ADVENTURE},
};

static bool import_file(Game *game, const char *path, KindId kind)
{
    const char *text = asset_at(path, 0)->text;
    ImportRequest request = {.kind = kind, .bytes = text, .length = strlen(text), .builtin = true};
    if (kind == KIND_MONSTER) {
        assignments_set(game->work->arena, &request.defaults, F_SOURCE, "gmkit");
    }
    ImportResult result;
    if (!import_csv(game, &request, &result)) {
        return FAIL_WITHIN(game->work->error, "%s", path);
    }
    ImportNotes notes = result.rejected.count > 0 ? result.rejected : result.warnings;
    return notes.count == 0 ||
           FAIL(game->work->error, "%s:%d: %s", path, notes.items[0].line, notes.items[0].reason);
}

static bool fill(Work *work, Content content)
{
    Game game = {.work = work, .unrecorded = true};
    bool ok = game_begin(&game) && db_run(work, "UPDATE campaign SET from_sample = ?1",
                                          ARG_ID(content == CONTENT_ADVENTURE));
    for (size_t i = 0; ok && i < COUNT_OF(files); i++) {
        ok = files[i].content > content || import_file(&game, files[i].path, files[i].kind);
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
