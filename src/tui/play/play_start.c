#include "tui/play/play_start.h"

#include "tui/play/play_screen.h"
#include "tui/widget/menu.h"
#include "tui/widget/questionnaire.h"
#include "tui/widget/record_picker.h"

/* In the order of the section's rows, and of the question's choices. */
typedef enum {
    STAKES_REHEARSAL,
    STAKES_REAL,
} Stakes;

enum {
    ASK_STAKES,
    ASK_PARTY,
    ASK_STYLE,
    ASK_GM,
    ASK_COUNT,
};

static bool take_answers(Ui *ui, const Question *questions, void *context)
{
    SoloOptions *options = context;
    (void)ui;
    options->rehearses = questions[ASK_STAKES].chosen == STAKES_REHEARSAL;
    options->leads_party = questions[ASK_PARTY].chosen;
    options->is_gm = questions[ASK_GM].chosen;
    int style = questions[ASK_STYLE].chosen;
    options->style = style > 0 ? fields[F_STYLE].choices[style - 1] : NULL;
    return true;
}

static void ask_and_play(Ui *ui, const Record *character, Stakes stakes)
{
    Arena *arena = ui->work->arena;
    Question questions[ASK_COUNT] = {
        [ASK_STAKES] = {.label = "The game is",
                        .hint = "A rehearsal changes nothing. A real game cannot be undone.",
                        .choices = text_split(arena, "a rehearsal, for real", ","),
                        .chosen = (int)stakes},
        [ASK_PARTY] = question_yes_or_no(arena, "Lead the party",
                                         "Those of the party who are there follow, and fight."),
        [ASK_GM] = question_yes_or_no(arena, "As the GM", "It adds the GM's commands and eyes."),
        [ASK_STYLE] =
            {.label = "Fights are",
             .hint = "Cinematic ones have moods, combos and holds. It is for this game alone.",
             .choices = text_split(arena, "as usual, by the book, cinematic", ",")},
    };
    questions[ASK_PARTY].chosen = record_flag(character, F_PC);
    SoloOptions options = {.character = character->id};
    Questionnaire questionnaire = {.title = text_format(arena, "Play %s", record_name(character)),
                                   .questions = questions,
                                   .count = ASK_COUNT,
                                   .accept = take_answers,
                                   .context = &options};
    if (questionnaire_run(ui, &questionnaire)) {
        play_screen_run(ui, options);
    }
}

void play_open(Ui *ui, const Record *character)
{
    ask_and_play(ui, character, STAKES_REHEARSAL);
}

static void choose_character(Ui *ui, const void *context, size_t row)
{
    (void)context;
    Listing party_first = {.kind = KIND_CHARACTER, .sort = F_PC, .descending = true};
    RecordPicker picker = {.title = "Play whom?", .listings = &party_first, .listing_count = 1};
    Picked picked;
    if (record_picker_run(ui, &picker, "", 0, &picked)) {
        ask_and_play(ui, picked.record, (Stakes)row);
    }
}

void play_section_run(Ui *ui)
{
    static const MenuRow rows[] = {
        [STAKES_REHEARSAL] = {"Rehearse", "Walk through the adventure on a throwaway copy"},
        [STAKES_REAL] = {"Play for real", "What happens stays in the campaign, and is not undone"},
    };
    menu_run(ui,
             &(Menu){"Play the campaign as a MUD", rows, COUNT_OF(rows), choose_character, NULL});
}
