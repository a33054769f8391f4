#include "mud/prose/tell.h"

#include "base/scan.h"

#include <string.h>

Block *tell_player(Player *player, Tone tone, const char *format, ...)
{
    Document *text = &player->reply.text;
    Block *block = document_add(text, BLOCK_TEXT, NULL);
    va_list values;
    va_start(values, format);
    LIST_PUSH(text->arena, &block->runs, (Run){text_vformat(text->arena, format, values), tone});
    va_end(values);
    return block;
}

const char *telling_quote(Arena *arena, const char *text)
{
    return text_replace(arena, text_replace(arena, text, "$", "$$"), "{", "${");
}

static void add_name(Buffer *text, const Place *place, const Being *observer, const Being *named,
                     bool is_possessive)
{
    bool is_first = text->length == 0;
    if (named->id == observer->id) {
        buffer_add(text, is_first ? "You" : "you");
        buffer_add(text, is_possessive ? "r" : "");
        return;
    }
    const char *stranger = is_first ? "Someone" : "someone";
    buffer_add(text, being_makes_out(place, observer, named) ? named->name : stranger);
    buffer_add(text, is_possessive ? "'s" : "");
}

static void add_mark(Buffer *text, const Place *place, const Being *observer,
                     const Telling *telling, char mark)
{
    if (mark == '$' || mark == '{') {
        buffer_add_bytes(text, &mark, 1);
    } else if (mark == 't' || mark == 'u') {
        buffer_add(text, mark == 't' ? telling->thing : telling->other);
    } else if (mark == 'N' && telling->actor && telling->target->id == telling->actor->id) {
        buffer_add(text, observer->id == telling->actor->id ? "yourself" : "themself");
    } else {
        add_name(text, place, observer, mark == 'N' ? telling->target : telling->actor,
                 mark == 's');
    }
}

static const char *worded(Arena *arena, const Place *place, const Being *observer,
                          const Telling *telling)
{
    Buffer text = {.arena = arena};
    bool is_unseen = telling->unseen_text && !being_sees(place, observer, telling->actor);
    for (const char *at = is_unseen ? telling->unseen_text : telling->text; *at;) {
        size_t plain = strcspn(at, "${");
        buffer_add_bytes(&text, at, plain);
        at += plain;
        if (*at == '$') {
            add_mark(&text, place, observer, telling, at[1]);
            at += 2;
        } else if (*at == '{') {
            const char *bar = strchr(at, '|');
            const char *end = strchr(at, '}');
            bool is_own = telling->actor->id == observer->id;
            const char *start = is_own ? at + 1 : bar + 1;
            buffer_add_bytes(&text, start, (size_t)((is_own ? bar : end) - start));
            at = end + 1;
        }
    }
    return buffer_text(&text);
}

void tell_one(const Place *place, const Being *observer, Telling telling)
{
    Document *text = &observer->player->reply.text;
    Block *block = document_add(text, BLOCK_TEXT, NULL);
    LIST_PUSH(text->arena, &block->runs,
              (Run){worded(text->arena, place, observer, &telling), telling.tone});
}

static bool witnesses(const Place *place, const Being *observer, const Telling *telling)
{
    const Being *actor = telling->actor;
    bool is_actor = actor && observer->id == actor->id;
    if (telling->spares_actor && actor && (is_actor || observer->leader == actor->id)) {
        return false;
    }
    if (is_actor || (telling->target && observer->id == telling->target->id)) {
        return true;
    }
    if (being_is_asleep(observer)) {
        return false;
    }
    if (telling->is_heard && !being_is(observer, IS_(DEAFENED))) {
        return true;
    }
    return actor ? being_makes_out(place, observer, actor) : being_has_sight(place, observer);
}

void tell_place(const Place *place, Telling telling)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *observer = &place->beings.items[i];
        if (observer->player && witnesses(place, observer, &telling)) {
            tell_one(place, observer, telling);
        }
    }
}
