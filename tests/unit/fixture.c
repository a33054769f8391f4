#include "fixture.h"

#include "db/campaign_file.h"
#include "game/game.h"
#include "model/rulebook/rulebook_load.h"

Arena *arena;
const Rulebook *rules;

int fixture_begin(void **state)
{
    (void)state;
    arena = arena_new();
    return 0;
}

int fixture_begin_with_rules(void **state)
{
    fixture_begin(state);
    Error error = {0};
    Work work = {.arena = arena, .error = &error};
    bool loaded = game_create(&work) && rulebook_load(&work);
    db_close(work.db);
    if (!loaded) {
        print_error("%s\n", error.message);
        return 1;
    }
    rules = work.rules;
    return 0;
}

int fixture_end(void **state)
{
    (void)state;
    arena_free(arena);
    return 0;
}

const char *shown(const char *text)
{
    return text ? text : "(null)";
}
