#include "net/seat.h"

#include "report/layout.h"

static void add_gmcp(Arena *arena, Seat *seat, const Reply *reply, Message *message)
{
    Gauges vitals = {reply->hp, reply->max_hp, reply->is_fighting};
    if (!seat->knows_vitals || !gauges_equal(vitals, seat->vitals)) {
        message->vitals = bytes_of(gmcp_vitals(arena, vitals));
    }
    seat->vitals = vitals;
    if (reply->room) {
        message->room = bytes_of(gmcp_room(arena, reply->room));
    }
}

void seat_deliver(void *listener, const Reply *reply)
{
    Seat *seat = listener;
    Arena *arena = arena_new();
    Lines lines = layout_document(arena, &reply->text, seat->screen.width);
    Message *message = message_new(reply->is_last ? MESSAGE_FAREWELL : MESSAGE_REPLY, seat->client,
                                   layout_to_text(arena, lines, seat->screen.has_color));
    message->prompt = bytes_of(text_or(reply->prompt, ""));
    message->answers = reply->answers;
    if (seat->screen.takes_gmcp) {
        add_gmcp(arena, seat, reply, message);
    }
    seat->knows_vitals = seat->screen.takes_gmcp;
    seat->is_done |= reply->is_last;
    mailbox_post(seat->outbox, message);
    arena_free(arena);
}
