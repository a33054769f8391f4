/* Lines typed into the sample adventure, under a heading that may say "gm", "shared" or
 * "cinematic". In a shared game, a second player types the lines that start with a tab. */
#include "campaign.h"
#include "harness.h"

#include "base/scan.h"
#include "db/campaign_file.h"
#include "game/game.h"
#include "model/reference.h"
#include "model/sql_functions.h"
#include "mud/mud.h"
#include "report/layout.h"

#include <string.h>

enum {
    LINES_MAX = 24,
    MS_PER_LINE = 1500,
    RUNS_PER_ANSWER_MAX = 200,
    WIDTH = 40,
};

typedef struct {
    Player *player; /* NULL once it has left */
    bool is_answered;
    bool has_quit;
} Seat;

static Mud *mud;
static int64_t now_ms;
static Seat seats[2];
static int lines_typed;

static void check_reply(void *listener, const Reply *reply)
{
    Seat *seat = listener;
    seat->is_answered |= reply->answers;
    seat->has_quit |= reply->is_last;
    const char *text = layout_to_text(arena, layout_document(arena, &reply->text, WIDTH), false);
    REQUIRE(is_safe_for_terminal(text));
    REQUIRE(is_safe_for_terminal(reply->prompt) && text_ends_with(reply->prompt, "> "));
    /* These are how a failure of the file, and a rule that only the schema keeps, are told. */
    REQUIRE_UNSAID(text, "That could not be done");
    REQUIRE_UNSAID(text, "constraint failed");
}

static void await_answer(Seat *seat)
{
    seat->is_answered = false;
    for (int runs = 0; !seat->is_answered && !seat->has_quit; runs++) {
        REQUIRE(runs < RUNS_PER_ANSWER_MAX);
        now_ms += MS_PER_LINE;
        mud_run(mud, now_ms);
    }
    for (size_t i = 0; i < COUNT_OF(seats); i++) {
        if (seats[i].player && seats[i].has_quit) {
            mud_leave(mud, seats[i].player);
            seats[i].player = NULL;
        }
    }
}

static void enter(Work *work, const char *name, Entrance entrance)
{
    Seat *seat = entrance.listener;
    REQUIRE_DONE(reference_find_id(work, KIND_CHARACTER, name, &entrance.character), work->error);
    seat->player = mud_enter(mud, entrance);
    await_answer(seat);
}

static void type_line(const char *line)
{
    Seat *seat = &seats[*line == '\t' && seats[1].player];
    if (!seat->player || ++lines_typed > LINES_MAX) {
        return;
    }
    TextList words = mud_complete(arena, seat->player, line);
    for (size_t i = 0; i < words.count; i++) {
        REQUIRE(is_safe_for_terminal(words.items[i]));
    }
    mud_type(seat->player, line);
    await_answer(seat);
}

void fuzz(Input input)
{
    const char *heading = take_heading(&input);
    bool is_shared = has_word(heading, "shared");
    Error error = {0};
    Work sample = sample_work(&error);
    Work copy = {.arena = arena, .error = &error};
    const char *style = has_word(heading, "cinematic") ? "cinematic" : NULL;
    REQUIRE_DONE(game_open_copy(&sample, &copy) && sql_functions_choose_style(&copy, style),
                 &error);

    mud = mud_new(copy.db, (MudOptions){check_reply, is_shared, .random = {strlen(heading)}});
    now_ms = lines_typed = 0;
    seats[0] = seats[1] = (Seat){0};
    enter(&copy, "Aria Moonwhisper",
          (Entrance){
              .is_gm = has_word(heading, "gm"), .leads_party = !is_shared, .listener = &seats[0]});
    if (is_shared) {
        enter(&copy, "Brannock", (Entrance){.listener = &seats[1]});
    }
    for_each_line(input.bytes, type_line);
    mud_free(mud);
    db_close(copy.db);
}
