/* Coming into a fight, leaving it, and ending it. */
#include "tui/fight/actions.h"

#include "model/store.h"
#include "model/world/fights.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"

#include <inttypes.h>

enum {
    ASK_DISTANCE,
    ASK_SIDE,
};

typedef struct {
    const Board *board;
    const Record *record; /* a character or a monster; NULL for a group */
    int64_t group;
} Newcomers;

static const Question distance_question = {.label = "Distance",
                                           .usual = "beside their own side",
                                           .hint = "Feet from the nearest of the other side."};

static ValueList *side_of_lineup(Lineup *lineup, Side side)
{
    return side == SIDE_PARTY ? &lineup->party : &lineup->foes;
}

static Question side_question(Arena *arena, Side usual)
{
    return (Question){
        .label = "Side", .choices = text_list_of(arena, side_names), .chosen = (int)usual};
}

static bool read_joining(Work *work, const Newcomers *newcomers, const Question *questions,
                         Deed *deed)
{
    *deed = deed_by(DEED_JOIN, newcomers->board, NULL);
    deed->lineup.group = newcomers->group;
    return question_number(work, &questions[ASK_DISTANCE], 0, DISTANCE_MAX_FT,
                           &deed->lineup.distance_ft);
}

static bool bring_in(Ui *ui, const Question *questions, void *context)
{
    const Newcomers *newcomers = context;
    Deed deed;
    if (!read_joining(ui->work, newcomers, questions, &deed)) {
        return false;
    }
    if (newcomers->record) {
        ValueList *side = side_of_lineup(&deed.lineup, (Side)questions[ASK_SIDE].chosen);
        LIST_PUSH(ui->work->arena, side, record_reference(newcomers->record));
    }
    return deed_run(ui, &deed);
}

/* Copies are made where their side stands, and foes join the group so that their XP counts. */
static bool place_copies(Work *work, const Tracker *tracker, Side side, Assignments *assignments)
{
    Arena *arena = work->arena;
    assignments_set(arena, assignments, F_SIDE, side == SIDE_PARTY ? "party" : "hostile");
    if (side == SIDE_FOES) {
        assignments_set(arena, assignments, F_GROUP, value_plain(arena, tracker->group));
    }
    const TrackerRow *neighbor = &tracker->rows.items[0];
    for (size_t i = 0; i < tracker->rows.count; i++) {
        if (tracker->rows.items[i].is_foe == (side == SIDE_FOES)) {
            neighbor = &tracker->rows.items[i];
        }
    }
    Record *record = NULL;
    if (!store_load(work, KIND_CHARACTER, neighbor->id, &record)) {
        return false;
    }
    assignments_set(arena, assignments, F_WHEREABOUTS,
                    assignment_of_id(arena, record_number(record, F_WHEREABOUTS)));
    return true;
}

/* The count is asked first, and the questions that all newcomers have follow it. */
static bool spawn_and_bring_in(Ui *ui, const Question *count, void *context)
{
    const Newcomers *newcomers = context;
    const Question *questions = count + 1;
    Work *work = ui->work;
    Game *game = ui->game;
    Side side = (Side)questions[ASK_SIDE].chosen;
    Command spawn = {
        .type = COMMAND_SPAWN, .kind = KIND_MONSTER, .id = newcomers->record->id, .count = 1};
    Deed deed;
    if (!question_number(work, count, 1, SPAWN_MAX, &spawn.count) ||
        !read_joining(work, newcomers, questions, &deed) ||
        !place_copies(work, &newcomers->board->tracker, side, &spawn.assignments)) {
        return false;
    }
    bool ok = ui_begin_step(ui) && game_apply(game, &spawn);
    ValueList *copies = side_of_lineup(&deed.lineup, side);
    for (size_t i = 0; ok && i < game->events.count; i++) {
        if (game->events.items[i].type == EVENT_ADDED) {
            LIST_PUSH(work->arena, copies, value_reference(game->events.items[i].id, "the copy"));
        }
    }
    ok = ok && game_apply(game, &(Command){.type = COMMAND_DEED, .deed = &deed});
    return ui_end_step(ui, ok,
                       text_format(work->arena, "bring %d %s into the fight", spawn.count,
                                   record_name(newcomers->record)));
}

static bool pick_record(Ui *ui, const Listing *listing, const Record **record)
{
    RecordPicker picker = {.title = "Who joins?", .listings = listing, .listing_count = 1};
    Picked picked = {0};
    bool ok = record_picker_run(ui, &picker, "", 0, &picked);
    *record = picked.record;
    return ok;
}

static void reinforce_from_bestiary(Ui *ui, Newcomers *newcomers)
{
    if (!pick_record(ui, &(Listing){.kind = KIND_MONSTER}, &newcomers->record)) {
        return;
    }
    Question questions[] = {{.label = "How many", .usual = "1"},
                            distance_question,
                            side_question(ui->work->arena, SIDE_FOES)};
    questionnaire_run(ui,
                      &(Questionnaire){record_name(newcomers->record), questions,
                                       COUNT_OF(questions), false, spawn_and_bring_in, newcomers});
}

static void reinforce_with_character(Ui *ui, Newcomers *newcomers)
{
    Listing idle = {.kind = KIND_CHARACTER,
                    .condition = "t.alive AND t.id NOT IN (SELECT character_id FROM fighter)"};
    Side side = SIDE_FOES;
    if (!pick_record(ui, &idle, &newcomers->record) ||
        !ui_check(ui, side_of_character(ui->work, newcomers->record->id, &side))) {
        return;
    }
    Question questions[] = {distance_question, side_question(ui->work->arena, side)};
    questionnaire_run(ui, &(Questionnaire){record_name(newcomers->record), questions,
                                           COUNT_OF(questions), false, bring_in, newcomers});
}

static void reinforce_with_group(Ui *ui, Newcomers *newcomers)
{
    Arena *arena = ui->work->arena;
    IdleGroups idle;
    if (!ui_check(ui, idle_groups_list(ui->work, &idle))) {
        return;
    }
    ValueList groups = {0};
    for (size_t i = 0; i < idle.count; i++) {
        const IdleGroup *group = &idle.items[i];
        LIST_PUSH(arena, &groups, value_number(group->number));
        groups.items[i].text = text_format(arena, "%" PRId64 " · %s", group->number, group->place);
    }
    Value chosen = value_null();
    if (picker_choose(ui, "Which group joins?", groups, "", &chosen)) {
        Question question = distance_question;
        newcomers->group = chosen.number;
        questionnaire_run(ui, &(Questionnaire){text_format(arena, "Group %s", chosen.text),
                                               &question, 1, false, bring_in, newcomers});
    }
}

void act_reinforce(Ui *ui, const Board *board, const TrackerRow *who)
{
    static const struct {
        const char *label;
        void (*ask)(Ui *ui, Newcomers *newcomers);
    } sources[] = {{"Monsters from the bestiary", reinforce_from_bestiary},
                   {"Character in the campaign", reinforce_with_character},
                   {"Group in the campaign", reinforce_with_group}};
    (void)who;
    ValueList options = {0};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        LIST_PUSH(ui->work->arena, &options, value_number((int64_t)i));
        options.items[i].text = sources[i].label;
    }
    Value chosen = value_null();
    if (picker_choose(ui, "Reinforcements", options, "", &chosen)) {
        sources[chosen.number].ask(ui, &(Newcomers){.board = board, .group = NO_GROUP});
    }
}

void act_leave(Ui *ui, const Board *board, const TrackerRow *who)
{
    Deed deed = deed_by(DEED_LEAVE, board, who);
    deed_run(ui, &deed);
}

void act_end(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)who;
    Deed deed = deed_by(DEED_END, board, NULL);
    if (dialog_confirm(ui, "End the fight", "Wounds and conditions stay. End the fight?") &&
        deed_run(ui, &deed)) {
        deed_tell(ui);
    }
}
