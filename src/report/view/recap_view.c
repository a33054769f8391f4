#include "report/view/recap_view.h"

#include "model/tally.h"
#include "rules/measure.h"

#include <stdlib.h>
#include <string.h>

/* The tale so far. Stops at which nothing happened wait to be told in one sentence. */
typedef struct {
    const Recap *recap;
    Document *document;
    Arena *arena;
    int64_t day; /* the start of the one that the last heading named */
    size_t fights_told;
    Buffer paragraph;
    TextList passed;
    const char *walkers; /* who passed them */
} Tale;

static const char *listed(Arena *arena, TextList names)
{
    return words_joined(arena, names, " and ");
}

static void say(Tale *tale, const char *sentence)
{
    buffer_separate(&tale->paragraph, " ");
    buffer_add(&tale->paragraph, sentence);
}

static void tell_passed(Tale *tale)
{
    if (tale->passed.count > 0) {
        say(tale, text_format(tale->arena, "%s passed through %s.", tale->walkers,
                              listed(tale->arena, tale->passed)));
        tale->passed = (TextList){0};
    }
}

static void end_paragraph(Tale *tale)
{
    tell_passed(tale);
    if (tale->paragraph.length > 0) {
        document_add(tale->document, BLOCK_PROSE, buffer_text(&tale->paragraph));
        tale->paragraph = (Buffer){.arena = tale->arena};
    }
}

/* Starts a new day if it is one, and gives the time of day. */
static const char *reach_time(Tale *tale, int64_t time)
{
    const char *moment = time_format(tale->arena, &tale->recap->clock.calendar, time);
    const char *space = strrchr(moment, ' ');
    if (time_day_start(time) != tale->day) {
        end_paragraph(tale);
        tale->day = time_day_start(time);
        document_add(tale->document, BLOCK_HEADING, text_slice(tale->arena, moment, space));
    }
    return space + 1;
}

TextList recap_fighter_names(Arena *arena, const RecapFight *fight, bool foes, const char *fate)
{
    TextList names = {0};
    for (size_t i = 0; i < fight->fighters.count; i++) {
        const RecapFighter *fighter = &fight->fighters.items[i];
        if (fighter->is_foe == foes && (!fate || text_equal(fighter->fate, fate))) {
            LIST_PUSH(arena, &names, fighter->name);
        }
    }
    return names;
}

static void tell_fates(Tale *tale, const RecapFight *fight, bool foes)
{
    static const char *const fates[][2] = {
        {"dead", "died"}, {"down", "fell"}, {"left", "got away"}};
    Arena *arena = tale->arena;
    size_t side = recap_fighter_names(arena, fight, foes, NULL).count;
    for (size_t i = 0; i < COUNT_OF(fates); i++) {
        TextList names = recap_fighter_names(arena, fight, foes, fates[i][0]);
        const char *all = foes ? "Every foe" : "The whole party";
        if (names.count > 0) {
            say(tale, text_format(arena, "%s %s.",
                                  names.count == side && side > 1 ? all : tally_text(arena, names),
                                  fates[i][1]));
        }
    }
}

static void tell_fight(Tale *tale, const RecapFight *fight, int64_t stop_location)
{
    Arena *arena = tale->arena;
    const char *time = reach_time(tale, fight->at);
    const char *foes =
        text_or(tally_text(arena, recap_fighter_names(arena, fight, true, NULL)), "somebody");
    const char *opening = "They";
    if (!stop_location || fight->location.number != stop_location) {
        opening =
            text_format(arena, "At %s%s%s, the party", time, fight->location.text ? " in " : "",
                        text_or(fight->location.text, ""));
    }
    tell_passed(tale);
    say(tale, fight->rounds > 0 ? text_format(arena, "%s fought %s for %s.", opening, foes,
                                              text_counted(arena, fight->rounds, "round"))
                                : text_format(arena, "%s began to fight %s.", opening, foes));
    tell_fates(tale, fight, true);
    tell_fates(tale, fight, false);
}

/* NULL when all have been told. */
static const RecapFight *next_fight(const Tale *tale)
{
    const Recap *recap = tale->recap;
    return tale->fights_told < recap->fights.count ? &recap->fights.items[tale->fights_told] : NULL;
}

static bool is_fought_at(const RecapFight *fight, const RecapStop *stop)
{
    return fight && fight->location.number == stop->location.number &&
           fight->at >= stop->period.from && fight->at <= stop->period.until;
}

static void tell_fights_before(Tale *tale, int64_t time)
{
    for (; next_fight(tale) && next_fight(tale)->at < time; tale->fights_told++) {
        tell_fight(tale, next_fight(tale), 0);
        end_paragraph(tale);
    }
}

static void tell_stop(Tale *tale, const RecapStop *stop, bool is_first)
{
    const Recap *recap = tale->recap;
    Arena *arena = tale->arena;
    bool was_there =
        stop->period.from < recap->from || (is_first && stop->period.from == recap->from);
    tell_fights_before(tale, stop->period.from);
    const char *time = reach_time(tale, was_there ? recap->from : stop->period.from);
    bool are_all = stop->who.count == recap->party.count && stop->who.count > 1;
    const char *who = listed(arena, stop->who);
    const char *subject = are_all ? "The party" : who;
    if (!text_equal(subject, tale->walkers)) {
        tell_passed(tale);
    }
    tale->walkers = subject;
    if (!was_there && stop->met.count == 0 && !is_fought_at(next_fight(tale), stop) &&
        stop->period.until <= recap->until) {
        LIST_PUSH(arena, &tale->passed, stop->location.text);
        return;
    }
    tell_passed(tale);
    const char *met = tally_text(arena, stop->met);
    const char *was_at = are_all || stop->who.count == 1 ? "was at" : "were at";
    say(tale, text_format(arena, "At %s %s %s %s%s%s.", time, are_all ? "the party" : who,
                          was_there ? was_at : "came to", stop->location.text,
                          *met ? ", and met " : "", met));
    for (; is_fought_at(next_fight(tale), stop); tale->fights_told++) {
        tell_fight(tale, next_fight(tale), stop->location.number);
    }
    end_paragraph(tale);
}

static void add_line(Document *document, const char *label, const char *text, Tone tone)
{
    Block *line = document_add(document, BLOCK_LINE, NULL);
    block_add(document, line, text_format(document->arena, "%s: ", label), TONE_STRONG);
    block_add(document, line, text_format(document->arena, "%s.", text), tone);
}

static void tell_awards(const Recap *recap, Document *document)
{
    Arena *arena = document->arena;
    TextList level_ups = {0};
    for (size_t i = 0; i < recap->awards.count; i++) {
        const RecapAward *award = &recap->awards.items[i];
        const char *xp = text_thousands(arena, award->xp);
        bool are_all = award->who.count >= recap->party.count && award->who.count > 1;
        const char *label = are_all
                                ? text_format(arena, "%s XP each", xp)
                                : text_format(arena, "%s XP to %s", xp, listed(arena, award->who));
        add_line(document, label, text_or(award->reason, "awarded"), TONE_PLAIN);
        for (size_t j = 0; j < award->level_ups.count; j++) {
            LIST_PUSH(arena, &level_ups, award->level_ups.items[j]);
        }
    }
    if (level_ups.count > 0) {
        add_line(document, "New levels", listed(arena, level_ups), TONE_GOOD);
    }
}

const char *recap_gain_text(Arena *arena, const RecapGain *gain)
{
    const char *money = money_format(arena, llabs(gain->coins_cp));
    if (!gain->what) {
        return money;
    }
    if (gain->quantity == 0) {
        return text_format(arena, "%s (%s)", money, gain->what);
    }
    const char *things = name_with_count(arena, gain->what, gain->quantity);
    return gain->coins_cp ? text_format(arena, "%s (%s)", things, money) : things;
}

static void tell_gains(const Recap *recap, Document *document)
{
    static const char *const labels[][2] = {
        {"found", "Found"},      {"received", "Were given"}, {"sold", "Sold"},
        {"share", "Shared out"}, {"earned", "Earned"},       {"bought", "Bought"},
        {"paid", "Paid"},        {"gave", "Gave away"},      {"left", "Left behind"},
        {"lost", "Lost"},
    };
    Arena *arena = document->arena;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        TextList things = {0};
        for (size_t j = 0; j < recap->gains.count; j++) {
            if (text_equal(recap->gains.items[j].kind, labels[i][0])) {
                LIST_PUSH(arena, &things, recap_gain_text(arena, &recap->gains.items[j]));
            }
        }
        if (things.count > 0) {
            add_line(document, labels[i][1], text_join(arena, things, "; "), TONE_PLAIN);
        }
    }
}

static void tell_missed(const Recap *recap, Document *document)
{
    static const char *const labels[MISSED_TYPE_COUNT] = {
        [MISSED_TREASURE] = "Left there", [MISSED_HIDDEN_THING] = "Still hidden",
        [MISSED_EXIT] = "Hidden ways",    [MISSED_ENCOUNTER] = "Not fought",
        [MISSED_PERSON] = "Just missed",  [MISSED_CUE] = "Cues not set off",
    };
    Arena *arena = document->arena;
    TextList things = {0};
    for (size_t i = 0; i < recap->missed.count; i++) {
        const RecapMiss *miss = &recap->missed.items[i];
        if (i == 0 || miss[-1].location.number != miss->location.number) {
            document_add(document, BLOCK_SUBHEADING, text_or(miss->location.text, "Elsewhere"))
                ->link = (RecordLink){KIND_LOCATION, miss->location.number};
        }
        LIST_PUSH(arena, &things,
                  miss->value_cp ? text_format(arena, "%s (%s)", miss->what,
                                               money_format(arena, miss->value_cp))
                                 : miss->what);
        if (i + 1 == recap->missed.count || miss[1].type != miss->type ||
            miss[1].location.number != miss->location.number) {
            add_line(document, labels[miss->type], text_join(arena, things, "; "), TONE_PLAIN);
            things = (TextList){0};
        }
    }
}

void view_recap(const Recap *recap, Document *document)
{
    Arena *arena = document->arena;
    const char *from = time_format(arena, &recap->clock.calendar, recap->from);
    const char *until = time_format(arena, &recap->clock.calendar, recap->until);
    bool is_one_day = time_day_start(recap->from) == time_day_start(recap->until);
    block_add(document, document_add(document, BLOCK_TITLE, RECAP_TITLE),
              text_format(arena, "%s to %s", from, is_one_day ? strrchr(until, ' ') + 1 : until),
              TONE_DIM);
    Tale tale = {recap, document, arena, BEFORE_ALL, .paragraph = {.arena = arena}};
    for (size_t i = 0; i < recap->stops.count; i++) {
        tell_stop(&tale, &recap->stops.items[i], i == 0);
    }
    tell_fights_before(&tale, AFTER_ALL);
    end_paragraph(&tale);
    if (recap->stops.count + recap->fights.count == 0) {
        document_add(document, BLOCK_PROSE, "The timeline has no PC anywhere between these times.");
    }
    if (recap->awards.count + recap->gains.count > 0) {
        document_add(document, BLOCK_HEADING, "What they gained");
        tell_awards(recap, document);
        tell_gains(recap, document);
    }
    if (recap->missed.count > 0) {
        document_add(document, BLOCK_HEADING, "What they missed (for the GM only)");
        tell_missed(recap, document);
    }
}
