#include "mud/solo.h"

#include "db/campaign_file.h"
#include "model/sql_functions.h"

#include <time.h>

struct Solo {
    Arena *arena;
    SoloOptions options;
    Db *copy;     /* of a rehearsal */
    Db *restyled; /* the game's connection, while its style is the solo's */
    Mud *mud;
    Player *player;
    bool is_answered;
    bool has_quit;
};

static void pass_on(void *listener, const Reply *reply)
{
    Solo *solo = listener;
    solo->is_answered |= reply->answers;
    solo->has_quit |= reply->is_last;
    solo->options.deliver(solo->options.listener, reply);
}

static int run_once(Solo *solo)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return mud_run(solo->mud, (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

/* Only another program's lock keeps an answer waiting. */
static void await_answer(Solo *solo)
{
    solo->is_answered = false;
    for (int wait_ms = run_once(solo); !solo->is_answered; wait_ms = run_once(solo)) {
        nanosleep(&(struct timespec){.tv_nsec = wait_ms * 1000000L}, NULL);
    }
}

bool solo_open(Game *game, SoloOptions options, Solo **solo)
{
    Work copy = {.arena = game->work->arena, .error = game->work->error};
    Work *played = options.rehearses ? &copy : game->work;
    if ((options.rehearses && !game_open_copy(game->work, &copy)) ||
        (options.style && !sql_functions_choose_style(played, options.style))) {
        db_close(copy.db);
        return false;
    }
    Arena *arena = arena_new();
    Solo *opened = *solo = ARENA_NEW(arena, Solo);
    *opened = (Solo){arena, options, .copy = copy.db};
    opened->restyled = options.style && !options.rehearses ? played->db : NULL;
    opened->mud =
        mud_new(played->db, (MudOptions){pass_on, .random = {random_bits(&game->random)}});
    opened->player = mud_enter(opened->mud, (Entrance){.character = options.character,
                                                       .is_gm = options.is_gm,
                                                       .leads_party = options.leads_party,
                                                       .listener = opened});
    await_answer(opened);
    return true;
}

void solo_close(Solo *solo)
{
    if (!solo) {
        return;
    }
    mud_free(solo->mud);
    if (solo->restyled) {
        sql_functions_choose_style(&(Work){solo->restyled, solo->arena, &(Error){0}, NULL}, NULL);
    }
    db_close(solo->copy);
    arena_free(solo->arena);
}

bool solo_type(Solo *solo, const char *line)
{
    mud_type(solo->player, line);
    await_answer(solo);
    return !solo->has_quit;
}

void solo_catch_up(Solo *solo)
{
    run_once(solo);
}

TextList solo_complete(Arena *arena, Solo *solo, const char *line)
{
    return mud_complete(arena, solo->player, line);
}
