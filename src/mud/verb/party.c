/* Following, leading, and giving orders. */
#include "mud/verb/verbs.h"

#include "mud/prose/room_view.h"
#include "report/chart.h"

enum {
    GAUGE_WIDTH = 10
};

static bool set_leader(Turn *turn, const Being *follower, const Being *leader)
{
    return mud_apply(turn->mud, &(Command){.type = COMMAND_FOLLOW,
                                           .id = follower->id,
                                           .destination = leader ? leader->id : 0});
}

static bool fall_in(Turn *turn, const Being *follower, const Being *leader)
{
    if (!set_leader(turn, follower, leader)) {
        return false;
    }
    tell_place(&turn->place,
               (Telling){"$n {fall|falls} in behind $N.", follower, .target = leader});
    return true;
}

/* One whose leader is playing is spoken for. */
static bool is_available(const Turn *turn, const Being *being)
{
    return being_is_free(turn->mud, being) && being->leader != turn->self->id &&
           !(being->leader && mud_player_of(turn->mud, being->leader));
}

bool party_gather(Turn *turn)
{
    bool ok = true;
    for (size_t i = 0; ok && i < turn->place.beings.count; i++) {
        const Being *being = &turn->place.beings.items[i];
        ok = !is_available(turn, being) || fall_in(turn, being, turn->self);
    }
    return ok && turn_refresh(turn);
}

static bool list_party(Turn *turn)
{
    Document *text = &turn->player->reply.text;
    int64_t leader = turn->self->leader ? turn->self->leader : turn->self->id;
    ValueList members;
    bool ok =
        db_values(turn->work, "SELECT ?1 UNION ALL SELECT id FROM follower WHERE leader_id = ?1",
                  ARG_ID(leader), &members);
    TableShape *shape = ARENA_NEW(text->arena, TableShape);
    for (int i = 0; i < 4; i++) {
        shape_add_column(text->arena, shape, "", i == 2);
    }
    Block *table = document_add_table(text, shape);
    for (size_t i = 0; ok && i < members.count; i++) {
        Being one;
        ok = being_load(turn->mud, members.items[i].number, &one);
        const char *state = one.hp < one.max_hp ? being_health(&one) : "";
        table_add_row(text, table);
        table_add_cell(text, table, one.name, i == 0 ? TONE_STRONG : TONE_PLAIN);
        table_add_cell(text, table, chart_gauge(turn->arena, one.hp, one.max_hp, GAUGE_WIDTH),
                       chart_gauge_tone(one.hp, one.max_hp));
        table_add_cell(text, table, text_format(turn->arena, "%d/%d", one.hp, one.max_hp),
                       TONE_PLAIN);
        table_add_cell(text, table, place_being(&turn->place, one.id) ? state : "elsewhere",
                       TONE_DIM);
    }
    return ok;
}

bool verb_group(Turn *turn)
{
    if (!*turn->words) {
        return list_party(turn);
    }
    if (text_equal_nocase(turn->words, "all") || text_equal_nocase(turn->words, "party")) {
        return party_gather(turn) && list_party(turn);
    }
    const Being *being = turn_being(turn, turn->words);
    if (being && being->leader == turn->self->id) {
        tell_place(&turn->place,
                   (Telling){"$n no longer {follow|follows} $N.", being, .target = turn->self});
        return set_leader(turn, being, NULL);
    }
    if (!being || !is_available(turn, being)) {
        return REFUSE(turn, being && being->player ? "another player must `follow` you by choice"
                                                   : "nobody like that is free to come with you");
    }
    return fall_in(turn, being, turn->self);
}

bool verb_follow(Turn *turn)
{
    const Being *leader = *turn->words ? turn_being(turn, turn->words) : turn->self;
    if (!leader) {
        return REFUSE_NOBODY(turn);
    }
    if (leader == turn->self) {
        tell_player(turn->player, TONE_PLAIN, "You follow nobody.");
        return set_leader(turn, turn->self, NULL);
    }
    if (!leader->player) {
        return REFUSE(turn, "you can follow only another player; `group` takes companions along");
    }
    const Being *head = place_being(&turn->place, leader->leader);
    return fall_in(turn, turn->self, head && head != turn->self ? head : leader);
}

bool verb_order(Turn *turn)
{
    const char *line = NULL;
    const Being *follower = turn_being(turn, words_first(turn->arena, turn->words, &line));
    if (!follower || !being_obeys(follower, turn->self) || !being_is_free(turn->mud, follower)) {
        return REFUSE(turn, "nobody like that takes your orders; `group` shows who does");
    }
    if (!*line) {
        return REFUSE(turn, "order %s to do what?", follower->name);
    }
    Turn theirs = *turn;
    theirs.self = follower;
    return verb_perform(&theirs, line) || turn_tell_refusal(&theirs);
}

bool verb_become(Turn *turn)
{
    const Being *other = turn_being(turn, turn->words);
    if (turn->mud->options.is_shared) {
        return REFUSE(turn, "an account plays its own character");
    }
    if (!other || !being_is_free(turn->mud, other)) {
        return REFUSE(turn, "you see nobody of the party like that");
    }
    if (other->leader == turn->self->id && !set_leader(turn, turn->self, other)) {
        return false;
    }
    turn->player->character = other->id;
    turn->player->orders[0] = (StandingOrder){0};
    tell_player(turn->player, TONE_NOTICE, "You are now %s.", other->name);
    return true;
}
