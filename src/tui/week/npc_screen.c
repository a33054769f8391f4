#include "tui/week/npc_screen.h"

#include "game/generate/npc.h"
#include "model/rulebook/rulebook_load.h"
#include "report/view/stat_block.h"
#include "tui/frame.h"
#include "tui/widget/document_view.h"
#include "tui/widget/questionnaire.h"

enum {
    ACTION_REROLL = ACTION_OWN,
    ACTION_CHANGE,
};

enum {
    ASK_CLASSES,
    ASK_RACE,
    ASK_ROLE,
    ASK_NAME,
    ASK_LOCATION,
    ASK_GROUP,
    ASK_COUNT,
};

typedef struct {
    Arena *arena; /* of the order, and of every stat block that has been shown */
    NpcOrder order;
    Document document;
    DocumentView view;
} NpcScreen;

static const FieldId asked_fields[ASK_COUNT] = {[ASK_CLASSES] = F_CLASSES,
                                                [ASK_RACE] = F_RACE,
                                                [ASK_NAME] = F_NAME,
                                                [ASK_LOCATION] = F_WHEREABOUTS,
                                                [ASK_GROUP] = F_GROUP};

static bool preview(Ui *ui, NpcScreen *screen, const NpcOrder *order)
{
    Work work = ui_work_in(ui, screen->arena);
    Character *npc = NULL;
    if (!npc_plan(&work, order, &npc)) {
        return false;
    }
    screen->order = *order;
    screen->document = (Document){.arena = screen->arena};
    view_stat_block(npc->record, npc, &screen->document);
    document_view_refresh(&screen->view);
    return true;
}

static bool accept(Ui *ui, const Question *questions, void *context)
{
    NpcScreen *screen = context;
    int role = questions[ASK_ROLE].chosen - 1;
    NpcOrder order = {
        .has_role = role >= 0, .role = (NpcRole)max_int(0, role), .seed = screen->order.seed};
    for (size_t i = 0; i < ASK_COUNT; i++) {
        const Question *question = &questions[i];
        const char *text = question->choices.count
                               ? text_copy(screen->arena, question->choices.items[question->chosen])
                               : question_text(screen->arena, question);
        if (asked_fields[i] && *text) {
            assignments_set(screen->arena, &order.assignments, asked_fields[i], text);
        }
    }
    return preview(ui, screen, &order);
}

static bool offer_races(Work *work, const char *chosen, Question *question)
{
    bool ok = rulebook_load(work);
    for (size_t i = 0; ok && i < work->rules->races.count; i++) {
        const char *name = work->rules->races.items[i].name;
        question->chosen = text_equal(name, text_or(chosen, "human")) ? (int)i : question->chosen;
        LIST_PUSH(work->arena, &question->choices, name);
    }
    return ok;
}

static bool ask(Ui *ui, NpcScreen *screen)
{
    Arena *arena = ui->work->arena;
    const NpcOrder *order = &screen->order;
    Question questions[ASK_COUNT] = {
        [ASK_CLASSES] = {"Classes", .hint = "Such as warrior 3, or fighter 2/rogue 1."},
        [ASK_RACE] = {"Race", .hint = "Its adjustments are added to the scores."},
        [ASK_ROLE] = {"Role", .hint = "It decides the scores, feats, skills and gear.",
                      .chosen = order->has_role ? (int)order->role + 1 : 0},
        [ASK_NAME] = {"Name", .usual = "its race and class"},
        [ASK_LOCATION] = {"Where", .usual = "nowhere yet", .hint = "A location, or its start."},
        [ASK_GROUP] = {"Group", .usual = "none", .hint = "In an encounter group it is hostile."},
    };
    LIST_PUSH(arena, &questions[ASK_ROLE].choices, "as its class");
    for (NpcRole role = 0; role < NPC_ROLE_COUNT; role++) {
        LIST_PUSH(arena, &questions[ASK_ROLE].choices, role_names[role]);
    }
    for (size_t i = 0; i < ASK_COUNT; i++) {
        questions[i].start = assignments_get(order->assignments, asked_fields[i]);
    }
    return ui_check(ui, offer_races(ui->work, assignments_get(order->assignments, F_RACE),
                                    &questions[ASK_RACE])) &&
           questionnaire_run(ui, &(Questionnaire){"A quick NPC", questions, ASK_COUNT,
                                                  .accept = accept, .context = screen});
}

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        SAVE_BINDING("add", "Add it to the campaign"),
        {ACTION_CHANGE, {'e', PRESS_ENTER}, false, "e", "change", "Other classes, race or role"},
        {ACTION_REROLL, {'r'}, false, "r", "reroll", "Choose its weapons again"},
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "discard", "Leave, and add nobody"},
        HELP_BINDING("help"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static void draw(Ui *ui, void *state)
{
    NpcScreen *screen = state;
    Frame frame = {"A quick NPC", tone_of_kind(KIND_CHARACTER), "Nothing is written until Ctrl-S.",
                   TONE_CALM};
    document_view_draw(ui, &screen->view, draw_frame(ui, frame));
}

static void handle(Ui *ui, void *state, Input input)
{
    NpcScreen *screen = state;
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_CHANGE) {
        ask(ui, screen);
    } else if (input.action == ACTION_REROLL) {
        NpcOrder order = screen->order;
        order.seed = ui_new_seed(ui);
        ui_check(ui, preview(ui, screen, &order));
    } else if (input.action != ACTION_SAVE) {
        document_view_handle(&screen->view, input);
    } else if (ui_command(ui, &(Command){.type = COMMAND_NPC, .npc = &screen->order})) {
        ui_say(ui, TONE_GOOD, "Added %s.", screen->document.blocks.items[0]->runs.items[0].text);
        ui_close(ui);
    }
}

void npc_screen_open(Ui *ui)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    NpcScreen screen = {.arena = arena_new(), .order.seed = ui_new_seed(ui)};
    screen.document.arena = screen.arena;
    screen.view = document_view_new(&screen.document);
    if (ask(ui, &screen)) {
        ui_run(ui, &type, &screen);
    }
    document_view_free(&screen.view);
    arena_free(screen.arena);
}
