#include "campaign.h"

#include "harness.h"

#include "db/campaign_file.h"
#include "game/game.h"
#include "import/new_campaign.h"
#include "model/rulebook/rulebook_load.h"

#include <stdio.h>
#include <stdlib.h>

static Work sample;

static void open_sample(Work *file)
{
    const char *temporary = text_or(getenv("TMPDIR"), "/tmp");
    char *folder = text_format(file->arena, "%s/gmkit-fuzz-XXXXXX", temporary);
    REQUIRE(mkdtemp(folder));
    const char *path = text_format(file->arena, "%s/sample.db", folder);
    REQUIRE_DONE(new_campaign(file, path, CONTENT_ADVENTURE, false) && game_open(file, path) &&
                     game_open_copy(file, &sample) && rulebook_load(&sample),
                 file->error);
    db_close(file->db);
    remove(path);
    remove(folder);
}

void fuzz_prepare(void)
{
    static Error error;
    sample = (Work){.arena = lasting_arena(), .error = &error};
    open_sample(&(Work){.arena = arena, .error = &error});
}

Work sample_work(Error *error)
{
    return (Work){sample.db, arena, error, sample.rules};
}
