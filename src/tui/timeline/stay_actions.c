#include "tui/timeline/stay_actions.h"

#include "model/creature/party.h"
#include "rules/time/duration.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"
#include "tui/widget/time_dialog.h"

const char *visit_in_words(Arena *arena, const Calendar *calendar, const Visit *visit)
{
    Period period = visit->period;
    Buffer words = {.arena = arena};
    buffer_add(&words, stay_location_name(&visit->stay));
    if (period.from == BEFORE_ALL) {
        buffer_add(&words, ", from the start");
    } else if (period.until == AFTER_ALL) {
        buffer_format(&words, ", from %s", time_format(arena, calendar, period.from));
    } else {
        buffer_format(&words, ", %s for %s", time_format(arena, calendar, period.from),
                      duration_format(arena, period.until - period.from));
    }
    if (visit->stay.id.is_routine) {
        buffer_format(&words, ", every %s", duration_format(arena, visit->stay.every));
    }
    return buffer_text(&words);
}

static bool pick_location(Ui *ui, const char *title, bool may_be_none, Value *location)
{
    RecordPicker picker = {.title = title,
                           .listings = &(Listing){.kind = KIND_LOCATION},
                           .listing_count = 1,
                           .nothing = may_be_none ? "(off the map)" : NULL};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", location->number, &picked)) {
        return false;
    }
    *location = picked.record ? record_reference(picked.record) : value_null();
    return true;
}

static bool ask_repeat(Ui *ui, Stay *routine)
{
    return dialog_duration(ui, "Routine", "How often?", &routine->every) &&
           dialog_time_or(ui, "Routine", "Until when? With no time, it never ends.", AFTER_ALL,
                          &routine->until);
}

static bool write_one(Ui *ui, CommandType type, const Stay *stay)
{
    if (!ui_command(ui, &(Command){.type = type, .stay = *stay})) {
        return false;
    }
    ui_say(ui, TONE_GOOD, "Done: %s. z undoes it.", ui->game->events.items[0].text);
    return true;
}

static bool add(Ui *ui, StayTarget *target, bool is_routine)
{
    const char *title = text_format(ui->work->arena, "Where does %s go?", target->character.text);
    Stay stay = {.id.is_routine = is_routine,
                 .character = target->character,
                 .location = target->stay.location,
                 .every = is_routine ? SECONDS_PER_DAY : 0,
                 .until = AFTER_ALL};
    if (!pick_location(ui, title, true, &stay.location) ||
        !dialog_time(ui, stay_location_name(&stay), is_routine ? "First arriving when?" : "When?",
                     &target->time)) {
        return false;
    }
    stay.arrived = target->time;
    return (!is_routine || ask_repeat(ui, &stay)) && write_one(ui, COMMAND_STAY, &stay);
}

static bool load_party(Ui *ui, ValueList *party)
{
    Work *work = ui->work;
    return ui_check(
        ui, party_load(work, party) &&
                (party->count > 0 || FAIL(work->error, "There is no party: no PC is present.")));
}

static bool move_party(Ui *ui, StayTarget *target)
{
    Arena *arena = ui->work->arena;
    ValueList party;
    Stay stay = {.location = target->stay.location, .until = AFTER_ALL};
    if (!load_party(ui, &party) ||
        !pick_location(ui, "Where does the party go?", true, &stay.location) ||
        !dialog_time(ui, stay_location_name(&stay), "When?", &target->time)) {
        return false;
    }
    stay.arrived = target->time;
    Command *commands = ARENA_ARRAY(arena, Command, party.count);
    for (size_t i = 0; i < party.count; i++) {
        stay.character = party.items[i];
        commands[i] = (Command){.type = COMMAND_STAY, .stay = stay};
    }
    const char *label = text_format(arena, "move the party to %s", stay_location_name(&stay));
    if (!ui_commands(ui, commands, party.count, label)) {
        return false;
    }
    ui_say(ui, TONE_GOOD, "Done: %s. z undoes it.", label);
    return true;
}

static bool travel(Ui *ui, StayTarget *target, const char *who, ValueList travellers)
{
    Arena *arena = ui->work->arena;
    Value goal = value_null();
    if (!pick_location(ui, text_format(arena, "Where does %s travel to?", who), false, &goal) ||
        !dialog_time(ui, goal.text, "Setting out when?", &target->time)) {
        return false;
    }
    Command command = {.type = COMMAND_TRAVEL,
                       .characters = travellers,
                       .destination = goal.number,
                       .time = target->time};
    if (!ui_commands(ui, &command, 1, text_format(arena, "send %s to %s", who, goal.text))) {
        return false;
    }
    ui_say(ui, TONE_GOOD, "The journey ends: %s. z undoes it.",
           ui->game->events.items[ui->game->events.count - 1].text);
    return true;
}

static bool check_on_stay(Ui *ui, const Stay *stay)
{
    if (!stay->id.id) {
        ui_say(ui, TONE_NOTICE, "There is no stay here. a adds one.");
    }
    return stay->id.id != 0;
}

bool stay_shift(Ui *ui, Stay stay, int64_t seconds)
{
    stay.arrived += seconds;
    return check_on_stay(ui, &stay) && write_one(ui, COMMAND_STAY, &stay);
}

/* False if the GM backs out. */
static bool amend(Ui *ui, Stay *stay, Action action)
{
    const char *title = stay_location_name(stay);
    switch (action) {
    case ACTION_STAY_TIME:
        return dialog_time(ui, title, stay->id.is_routine ? "First arriving when?" : "When?",
                           &stay->arrived);
    case ACTION_STAY_LOCATION:
        return pick_location(ui, "Where instead?", true, &stay->location);
    case ACTION_STAY_NOTE:
        stay->note = text_or(stay->note, "");
        return dialog_amend(ui, title, "Why, or what happens there?", NULL, &stay->note);
    default:
        if (!stay->id.is_routine) {
            ui_say(ui, TONE_NOTICE, "That stay is no routine. r adds one.");
        }
        return stay->id.is_routine && ask_repeat(ui, stay);
    }
}

static bool change(Ui *ui, StayTarget *target, Action action)
{
    Stay stay = target->stay;
    if (!check_on_stay(ui, &stay) || !amend(ui, &stay, action)) {
        return false;
    }
    target->time = action == ACTION_STAY_TIME ? stay.arrived : target->time;
    return write_one(ui, COMMAND_STAY, &stay);
}

static bool delete_stay(Ui *ui, const StayTarget *target)
{
    return check_on_stay(ui, &target->stay) &&
           (!target->stay.id.is_routine ||
            dialog_confirm(ui, "Routine",
                           "Its past rounds go too; e can end it instead. Delete the routine?")) &&
           write_one(ui, COMMAND_UNSTAY, &target->stay);
}

bool stay_act(Ui *ui, StayTarget *target, Action action)
{
    ValueList party;
    switch (action) {
    case ACTION_NEW:
    case ACTION_ROUTINE:
        return add(ui, target, action == ACTION_ROUTINE);
    case ACTION_PARTY_MOVE:
        return move_party(ui, target);
    case ACTION_TRAVEL:
        return travel(ui, target, target->character.text, (ValueList){&target->character, 1, 1});
    case ACTION_PARTY_TRAVEL:
        return load_party(ui, &party) && travel(ui, target, "the party", party);
    case ACTION_STAY_TIME:
    case ACTION_STAY_LOCATION:
    case ACTION_STAY_NOTE:
    case ACTION_STAY_REPEAT:
        return change(ui, target, action);
    case ACTION_DELETE:
        return delete_stay(ui, target);
    default:
        return false;
    }
}
