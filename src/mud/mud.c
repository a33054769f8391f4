/* The players' coming and going, and the transactions that their lines share. */
#include "mud/world.h"

#include "base/heap.h"
#include "db/backup_schedule.h"
#include "db/campaign_file.h"
#include "mud/fight/skirmish.h"
#include "mud/prose/tell.h"
#include "mud/session.h"
#include "mud/upkeep.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    WATCH_MS = 250, /* between looks for another program's changes */
    RETRY_MS = 20,
    PATIENCE_MS = 5000,
    ROUNDS_AT_A_TIME = 8, /* so that many fights do not keep typed lines waiting */
};

Mud *mud_new(Db *db, MudOptions options)
{
    Mud *mud = heap_alloc(sizeof *mud);
    mud->options = options;
    mud->work = (Work){.db = db, .arena = arena_new(), .error = &mud->error};
    mud->game = (Game){.work = &mud->work, .random = options.random, .is_terse = true};
    mud->batch = arena_new();
    mud->glimpse.arena = arena_new();
    mud->is_stale = true;
    return mud;
}

void mud_free(Mud *mud)
{
    if (!mud) {
        return;
    }
    while (mud->players) {
        Player *next = mud->players->next;
        free(mud->players);
        mud->players = next;
    }
    arena_free(mud->census.arena);
    arena_free(mud->lore.arena);
    arena_free(mud->glimpse.arena);
    arena_free(mud->batch);
    arena_free(mud->work.arena);
    free(mud->skirmishes.items);
    free(mud);
}

static void clear_reply(Player *player)
{
    player->reply = (Reply){.text = {.arena = player->mud->batch}, .prompt = "> "};
}

Player *mud_enter(Mud *mud, Entrance entrance)
{
    Player *player = heap_alloc(sizeof *player);
    player->mud = mud;
    player->listener = entrance.listener;
    player->character = entrance.character;
    player->is_gm = entrance.is_gm;
    player->leads_party = entrance.leads_party;
    player->has_line = true;
    snprintf(player->account, sizeof player->account, "%s", text_or(entrance.account, ""));
    clear_reply(player);
    Player **end = &mud->players;
    while (*end) {
        end = &(*end)->next;
    }
    *end = player;
    mud->glimpse.place = NULL;
    return player;
}

void mud_leave(Mud *mud, Player *player)
{
    Player **link = &mud->players;
    while (*link != player) {
        link = &(*link)->next;
    }
    *link = player->next;
    mud->glimpse.place = NULL;
    /* What the others are told waits for the next mud_run. */
    Place place;
    if (player->has_entered && place_load_around(mud, player->character, &place) &&
        place_being(&place, player->character)) {
        tell_place(&place, (Telling){"$n {leave|leaves} the game.",
                                     place_being(&place, player->character), .tone = TONE_DIM});
    }
    mud->is_paused &= mud->players != NULL;
    free(player);
}

void mud_type(Player *player, const char *line)
{
    snprintf(player->line, sizeof player->line, "%s", line);
    player->has_line = true;
}

/* What one piece of work needed is given back, so that a large batch stays small. */
static void start_afresh(Mud *mud)
{
    arena_reset(mud->work.arena);
    mud->work.rules = mud->lore.rules;
}

static bool has_news(const Player *player)
{
    return player->reply.answers || player->reply.text.blocks.count > 0;
}

/* The warning waits until somebody is there who can see to it. */
static void warn_of_failed_backup(Mud *mud)
{
    for (Player *player = mud->players; player; player = player->next) {
        bool keeps_the_file = player->is_gm || !mud->options.is_shared;
        const char *warning = keeps_the_file ? backup_take_warning(&mud->work) : NULL;
        if (warning) {
            tell_player(player, TONE_NOTICE, "Warning: %s.", warning);
        }
    }
}

static bool seal_replies(Mud *mud)
{
    bool ok = true;
    for (Player *player = mud->players; ok && player; player = player->next) {
        ok = !has_news(player) || session_seal(player);
    }
    return ok;
}

static void deliver_replies(Mud *mud)
{
    for (Player *player = mud->players; player; player = player->next) {
        if (has_news(player)) {
            mud->options.deliver(player->listener, &player->reply);
            clear_reply(player);
        }
    }
    arena_reset(mud->batch);
    start_afresh(mud);
}

static bool is_ready(const Player *player)
{
    return player->has_line && player->busy_until <= player->mud->now_ms;
}

/* Nothing of the transaction happened, so nobody may be told that it did. */
static void take_back(Mud *mud, bool drops_lines)
{
    game_abandon(&mud->game);
    mud->is_stale = true;
    for (Player *player = mud->players; player; player = player->next) {
        bool had_asked = player->reply.answers || (drops_lines && is_ready(player));
        clear_reply(player);
        if (had_asked) {
            player->has_line = false;
            player->reply.answers = true;
            tell_player(player, TONE_BAD, "That could not be done: %s",
                        player->is_gm || !mud->options.is_shared
                            ? mud->error.message
                            : "the campaign's file cannot be used just now.");
        }
    }
}

static bool play_lines(Mud *mud, LineNeeds needs)
{
    bool ok = true;
    for (Player *player = mud->players; ok && player; player = player->next) {
        if (is_ready(player) && session_needs(player) == needs) {
            ok = session_play(player);
            start_afresh(mud);
        }
    }
    return ok;
}

static Player *first_needing(const Mud *mud, LineNeeds needs)
{
    Player *player = mud->players;
    while (player && !(is_ready(player) && session_needs(player) == needs)) {
        player = player->next;
    }
    return player;
}

static void run_reading(Mud *mud)
{
    mud->glimpse.is_kept = true;
    if (db_begin_read(&mud->work) && mud_catch_up(mud) && play_lines(mud, LINE_READS) &&
        seal_replies(mud)) {
        db_rollback(mud->work.db);
    } else {
        take_back(mud, true);
    }
    deliver_replies(mud);
}

/* Lines that need the lock keep their places for a while, and are then refused. */
static void wait_for_lock(Mud *mud)
{
    for (Player *player = mud->players; player; player = player->next) {
        if (!is_ready(player)) {
            continue;
        }
        player->waits_since = player->waits_since ? player->waits_since : mud->now_ms;
        if (mud->now_ms - player->waits_since >= PATIENCE_MS) {
            player->has_line = false;
            player->waits_since = 0;
            player->reply.answers = true;
            tell_player(player, TONE_BAD, "The campaign is busy, and nothing was done. Try again.");
        }
    }
    if (!seal_replies(mud)) {
        take_back(mud, false);
    }
}

/* False if the lock is not to be had, for now or for good. */
static bool begin_writing(Mud *mud, const Player *gm)
{
    mud->game.unrecorded = !gm;
    mud->game.actor = gm ? text_or(gm->account, "GM") : NULL;
    mud->game.now = time(NULL);
    db_wait_for_locks(mud->work.db, false);
    bool has_lock = game_begin(&mud->game);
    bool is_busy = db_was_busy(mud->work.db);
    db_wait_for_locks(mud->work.db, true);
    start_afresh(mud);
    if (!has_lock && is_busy) {
        wait_for_lock(mud);
    } else if (!has_lock) {
        take_back(mud, true);
    }
    return has_lock;
}

static bool is_tick_due(const Mud *mud)
{
    return mud->options.is_shared && !mud->is_paused && mud->tick_due_ms <= mud->now_ms;
}

static bool keep_time(Mud *mud)
{
    bool ok = true;
    if (is_tick_due(mud)) {
        bool is_first = mud->tick_due_ms == 0;
        mud->tick_due_ms = mud->now_ms + mud->lore.round_ms;
        ok = is_first || mud_tick(mud) || !mud_file_failed(mud);
    }
    for (int i = 0; ok && i < ROUNDS_AT_A_TIME && skirmishes_next_due(mud) <= mud->now_ms; i++) {
        ok = skirmishes_play_next(mud);
        start_afresh(mud);
    }
    return ok && (!mud->is_stirred || mud->is_paused || skirmishes_provoke_all(mud));
}

/* All the players' deeds, and whatever is due, in one commit; or else one step of that GM's. */
static bool run_writing(Mud *mud, Player *gm)
{
    mud->glimpse.is_kept = false;
    mud->glimpse.place = NULL;
    bool has_lock = begin_writing(mud, gm);
    if (has_lock) {
        bool ok = mud_catch_up(mud) &&
                  (gm ? session_play(gm) : play_lines(mud, LINE_WRITES) && keep_time(mud));
        warn_of_failed_backup(mud);
        const char *label = gm ? text_copy(mud->batch, gm->line) : NULL;
        if (!ok || !seal_replies(mud) || !game_commit(&mud->game, label)) {
            take_back(mud, true);
            has_lock = false;
        }
    }
    deliver_replies(mud);
    return has_lock;
}

static int64_t earlier(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static int next_call(const Mud *mud)
{
    int64_t due = earlier(mud->now_ms + WATCH_MS, skirmishes_next_due(mud));
    if (mud->options.is_shared && !mud->is_paused) {
        due = earlier(due, mud->tick_due_ms);
    }
    for (const Player *player = mud->players; player; player = player->next) {
        due = player->has_line ? earlier(due, player->busy_until) : due;
    }
    return due > mud->now_ms ? (int)(due - mud->now_ms) : 0;
}

int mud_run(Mud *mud, int64_t now_ms)
{
    if (!mud->players) {
        mud->tick_due_ms = 0;
        return MUD_NEVER;
    }
    mud->now_ms = now_ms;
    start_afresh(mud);
    run_reading(mud);
    bool is_going = true;
    Player *gm = first_needing(mud, LINE_EDITS);
    if (gm) {
        is_going = run_writing(mud, gm);
    }
    bool is_due = is_tick_due(mud) || skirmishes_next_due(mud) <= now_ms ||
                  (mud->is_stirred && !mud->is_paused);
    if (is_going && (is_due || first_needing(mud, LINE_WRITES))) {
        is_going = run_writing(mud, NULL);
    }
    return is_going ? next_call(mud) : RETRY_MS;
}
