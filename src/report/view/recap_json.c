#include "report/view/recap_view.h"

static const char *const missed_names[MISSED_TYPE_COUNT] = {
    [MISSED_TREASURE] = "treasure", [MISSED_HIDDEN_THING] = "hidden item",
    [MISSED_EXIT] = "hidden exit",  [MISSED_ENCOUNTER] = "encounter",
    [MISSED_PERSON] = "person",     [MISSED_CUE] = "cue",
};

/* NULL for a time after the recap's end. */
static const char *time_text(Arena *arena, const Recap *recap, int64_t time)
{
    return time <= recap->until ? time_format(arena, &recap->clock.calendar, time) : NULL;
}

static json_t *json_of_time(Arena *arena, const Recap *recap, int64_t time)
{
    return json_of_text(arena, time_text(arena, recap, time));
}

static json_t *json_of_stops(Arena *arena, const Recap *recap)
{
    json_t *stops = json_array();
    for (size_t i = 0; i < recap->stops.count; i++) {
        const RecapStop *stop = &recap->stops.items[i];
        json_array_append_new(
            stops,
            json_pack("{so so so so so}", "location", json_of_text(arena, stop->location.text),
                      "arrived", json_of_time(arena, recap, stop->period.from), "departed",
                      json_of_time(arena, recap, stop->period.until), "who",
                      json_of_texts(arena, stop->who), "met", json_of_texts(arena, stop->met)));
    }
    return stops;
}

static json_t *json_of_side(Arena *arena, const RecapFight *fight, bool foes)
{
    json_t *side = json_array();
    for (size_t i = 0; i < fight->fighters.count; i++) {
        const RecapFighter *fighter = &fight->fighters.items[i];
        if (fighter->is_foe == foes) {
            json_array_append_new(side,
                                  json_pack("{so ss}", "name", json_of_text(arena, fighter->name),
                                            "fate", fighter->fate));
        }
    }
    return side;
}

static json_t *json_of_fights(Arena *arena, const Recap *recap)
{
    json_t *fights = json_array();
    for (size_t i = 0; i < recap->fights.count; i++) {
        const RecapFight *fight = &recap->fights.items[i];
        json_array_append_new(
            fights, json_pack("{so so so so so}", "time", json_of_time(arena, recap, fight->at),
                              "location", json_of_text(arena, fight->location.text), "rounds",
                              fight->rounds ? json_integer(fight->rounds) : json_null(), "foes",
                              json_of_side(arena, fight, true), "party",
                              json_of_side(arena, fight, false)));
    }
    return fights;
}

static json_t *json_of_awards(Arena *arena, const Recap *recap)
{
    json_t *awards = json_array();
    for (size_t i = 0; i < recap->awards.count; i++) {
        const RecapAward *award = &recap->awards.items[i];
        json_array_append_new(awards, json_pack("{so sI so so so}", "time",
                                                json_of_time(arena, recap, award->at), "each",
                                                (json_int_t)award->xp, "reason",
                                                json_of_text(arena, award->reason), "who",
                                                json_of_texts(arena, award->who), "level_ups",
                                                json_of_texts(arena, award->level_ups)));
    }
    return awards;
}

static json_t *json_of_gains(Arena *arena, const Recap *recap)
{
    json_t *gains = json_array();
    for (size_t i = 0; i < recap->gains.count; i++) {
        const RecapGain *gain = &recap->gains.items[i];
        json_array_append_new(gains,
                              json_pack("{ss so so sI}", "kind", gain->kind, "what",
                                        json_of_text(arena, gain->what), "quantity",
                                        gain->quantity ? json_integer(gain->quantity) : json_null(),
                                        "coins_cp", (json_int_t)gain->coins_cp));
    }
    return gains;
}

static json_t *json_of_missed(Arena *arena, const Recap *recap)
{
    json_t *missed = json_array();
    for (size_t i = 0; i < recap->missed.count; i++) {
        const RecapMiss *miss = &recap->missed.items[i];
        json_array_append_new(
            missed, json_pack("{ss so so so}", "kind", missed_names[miss->type], "location",
                              json_of_text(arena, miss->location.text), "what",
                              json_of_text(arena, miss->what), "value_cp",
                              miss->value_cp ? json_integer(miss->value_cp) : json_null()));
    }
    return missed;
}

json_t *json_of_recap(Arena *arena, const Recap *recap)
{
    return json_pack("{so so so so so so so}", "from", json_of_time(arena, recap, recap->from),
                     "until", json_of_time(arena, recap, recap->until), "stops",
                     json_of_stops(arena, recap), "fights", json_of_fights(arena, recap), "awards",
                     json_of_awards(arena, recap), "gains", json_of_gains(arena, recap), "missed",
                     json_of_missed(arena, recap));
}

static void add_stop_rows(Arena *arena, const Recap *recap, const RecapStop *stop, Table *table)
{
    const char *time = time_text(arena, recap, stop->period.from);
    const char *who = text_join(arena, stop->who, "; ");
    table_add_texts(arena, table, (const char *[]){"went", time, stop->location.text, who, NULL});
    for (size_t i = 0; i < stop->met.count; i++) {
        table_add_texts(
            arena, table,
            (const char *[]){"met", time, stop->location.text, who, stop->met.items[i]});
    }
}

Table recap_rows(Arena *arena, const Recap *recap)
{
    Table table = {.names = text_split(arena, "event time location who what", " ")};
    for (size_t i = 0; i < recap->stops.count; i++) {
        add_stop_rows(arena, recap, &recap->stops.items[i], &table);
    }
    for (size_t i = 0; i < recap->fights.count; i++) {
        const RecapFight *fight = &recap->fights.items[i];
        const char *party = text_join(arena, recap_fighter_names(arena, fight, false, NULL), "; ");
        const char *foes = text_join(arena, recap_fighter_names(arena, fight, true, NULL), "; ");
        table_add_texts(arena, &table,
                        (const char *[]){"fought", time_text(arena, recap, fight->at),
                                         fight->location.text, party, foes});
    }
    for (size_t i = 0; i < recap->awards.count; i++) {
        const RecapAward *award = &recap->awards.items[i];
        const char *what = text_format(arena, "%s XP%s%s", text_thousands(arena, award->xp),
                                       award->reason ? ": " : "", text_or(award->reason, ""));
        table_add_texts(arena, &table,
                        (const char *[]){"awarded", time_text(arena, recap, award->at), NULL,
                                         text_join(arena, award->who, "; "), what});
    }
    for (size_t i = 0; i < recap->gains.count; i++) {
        const RecapGain *gain = &recap->gains.items[i];
        table_add_texts(
            arena, &table,
            (const char *[]){gain->kind, NULL, NULL, NULL, recap_gain_text(arena, gain)});
    }
    for (size_t i = 0; i < recap->missed.count; i++) {
        const RecapMiss *miss = &recap->missed.items[i];
        const char *event = text_format(arena, "missed %s", missed_names[miss->type]);
        table_add_texts(arena, &table,
                        (const char *[]){event, NULL, miss->location.text, NULL, miss->what});
    }
    return table;
}
