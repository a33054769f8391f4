#include "net/gmcp.h"

#include "base/unicode.h"
#include "report/json.h"

bool gauges_equal(Gauges a, Gauges b)
{
    return a.hp == b.hp && a.max_hp == b.max_hp && a.is_fighting == b.is_fighting;
}

static const char *message_of(Arena *arena, const char *package, json_t *data)
{
    const char *message = text_format(arena, "%s %s", package, json_to_text(arena, data, false));
    json_decref(data);
    return message;
}

const char *gmcp_vitals(Arena *arena, Gauges vitals)
{
    return message_of(arena, "Char.Vitals",
                      json_pack("{si si sb}", "hp", vitals.hp, "maxhp", vitals.max_hp, "fighting",
                                vitals.is_fighting));
}

/* Clients' scripts print these as they are, and some stumble over null. */
static const char *printable(Arena *arena, const char *text)
{
    return unicode_printable(arena, text_or(text, ""));
}

const char *gmcp_room(Arena *arena, const KnownRoom *room)
{
    json_t *exits = json_object();
    for (size_t i = 0; i < room->exits.count; i++) {
        const KnownExit *way = &room->exits.items[i];
        json_object_set_new(exits, printable(arena, way->direction),
                            json_integer(way->destination));
    }
    return message_of(arena, "Room.Info",
                      json_pack("{sI ss ss ss so}", "num", (json_int_t)room->id, "name",
                                printable(arena, room->name), "area", printable(arena, room->zone),
                                "environment", room->outdoors ? "outdoors" : "indoors", "exits",
                                exits));
}
