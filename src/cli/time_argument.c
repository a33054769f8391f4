#include "cli/time_argument.h"

#include "model/reference.h"
#include "report/view/happenings.h"
#include "rules/time/duration.h"

bool cli_time_option(Cli *cli, const char *name, Value *time)
{
    const char *text = cli_option(cli, name);
    int64_t number = 0;
    bool ok = !text || clock_parse(&cli->work, text, &number) ||
              FAIL_WITHIN(cli->work.error, "--%s", name);
    *time = text ? value_number(number) : value_null();
    return ok;
}

bool cli_place(Cli *cli, const char *text, Value *location)
{
    bool says_nowhere = text_equal_nocase(text, "nowhere") || !*text;
    *location = value_null();
    return reference_search(&cli->work, KIND_LOCATION, text, (Search){.whole_name = says_nowhere},
                            location) ||
           (says_nowhere && cli->work.error->kind == ERROR_REFUSED);
}

static void add_notes(Cli *cli, json_t *notes)
{
    Arena *arena = cli->work.arena;
    for (size_t i = 0; i < cli->game.events.count; i++) {
        const Event *event = &cli->game.events.items[i];
        if (event->type == EVENT_NOTE) {
            json_array_append_new(notes, json_of_text(arena, event->text));
            cli_say(cli, "%s.", event->text);
        }
    }
}

bool cli_show_clock(Cli *cli, int64_t before)
{
    Arena *arena = cli->work.arena;
    Clock clock;
    json_t *happenings = NULL;
    if (!clock_load(&cli->work, &clock) ||
        !happenings_tell(&cli->work, before, &happenings, &cli->document)) {
        return false;
    }
    int index = calendar_weekday(&clock.calendar, clock.now);
    const char *weekday = index >= 0 ? clock.calendar.weekdays.items[index] : NULL;
    const char *now = clock_text(arena, &clock);
    const char *exact = time_format_exact(arena, &clock.calendar, clock.now);
    json_t *notes = json_array();
    add_notes(cli, notes);
    cli->json = json_pack("{so so so so so}", "now", json_of_text(arena, now), "exact",
                          json_of_text(arena, exact), "weekday", json_of_text(arena, weekday),
                          "happenings", happenings, "events", notes);
    cli_say(cli, "It is %s%s%s.", text_or(weekday, ""), weekday ? ", " : "", exact);
    return true;
}

static json_t *json_of_id(Value record)
{
    return record.number ? json_integer(record.number) : json_null();
}

bool cli_show_stays(Cli *cli, Stays stays)
{
    Arena *arena = cli->work.arena;
    Table table = {.names =
                       text_split(arena, "stay character location arrived every until note", " ")};
    Clock clock;
    if (!clock_load(&cli->work, &clock)) {
        return false;
    }
    for (size_t i = 0; i < stays.count; i++) {
        const Stay *stay = &stays.items[i];
        table_add_texts(
            arena, &table,
            (const char *[]){
                stay_id_format(arena, stay->id), stay->character.text, stay->location.text,
                time_format_exact(arena, &clock.calendar, stay->arrived),
                stay->id.is_routine ? duration_format(arena, stay->every) : NULL,
                stay->until == AFTER_ALL ? NULL
                                         : time_format_exact(arena, &clock.calendar, stay->until),
                stay->note});
    }
    if (!cli_wants_data(cli)) {
        table.names = text_split(arena, "Stay Character Location Arrives Every Until Note", " ");
        table_drop_empty_columns(&table);
    }
    cli_show_table(cli, &table);
    LIST_PUSH(arena, &cli->row_keys, "character_id");
    LIST_PUSH(arena, &cli->row_keys, "location_id");
    for (size_t i = 0; i < stays.count; i++) {
        json_t *row = json_array_get(cli->json, i);
        json_object_set_new(row, "character_id", json_of_id(stays.items[i].character));
        json_object_set_new(row, "location_id", json_of_id(stays.items[i].location));
    }
    return true;
}

bool cli_show_new_stays(Cli *cli, bool are_routines)
{
    Stays stays = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < cli->game.events.count; i++) {
        Stay stay = {0};
        ok = stay_load(&cli->work, (StayId){cli->game.events.items[i].id, are_routines}, &stay);
        LIST_PUSH(cli->work.arena, &stays, stay);
    }
    return ok && cli_show_stays(cli, stays);
}
