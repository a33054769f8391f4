/* A cue: what sets it off, and what then happens. */
#include "tui/tabs/tabs.h"

#include "tui/draw.h"

enum {
    OCCASION_ROW = 1,
    OUTCOME_ROW = 7,
};

/* label, field, row, the label's column, the value's column, width, rows */
// clang-format off
static const FieldPlace cue_places[] = {
    {"Name", F_NAME, 0, 0, 14, 42, 1},
    {"Has happened", F_FIRED, 0, 59, 73, 3, 1},

    {"Occasion", F_OCCASION, 2, 2, 14, 24, 1},
    {"Character", F_CUE_CHARACTER, 2, 40, 52, 24, 1},
    {"Topic", F_TOPIC, 3, 2, 14, 62, 1},
    {"Item", F_CUE_ITEM, 4, 2, 14, 24, 1},
    {"Location", F_LOCATION, 4, 40, 52, 24, 1},
    {"At", F_CUE_TIME, 5, 2, 14, 24, 1},
    {"Only after", F_NEEDS, 6, 2, 14, 24, 1},
    {"Not after", F_UNLESS, 6, 40, 52, 24, 1},

    {"Gives", F_GIVES, 8, 2, 14, 24, 1},
    {"Takes item", F_TAKES, 8, 40, 52, 3, 1},
    {"Ends story", F_ENDS, 8, 61, 73, 3, 1},
    {"XP", F_XP, 9, 2, 14, 11, 1},
    {"Calms group", F_CALMS, 9, 40, 52, 8, 1},
    {"They hear", F_LONG_DESC, 10, 2, 14, 62, 6},
};
// clang-format on

static const FieldPlace cue_notes_places[] = {
    {"For the GM", F_INFO_TEXT, 0, 0, 12, 64, 8},
    {"Notes", F_NOTES, 8, 0, 12, 64, 7},
};

static const char *occasion_in_words(const Record *cue)
{
    static const char *const words[][2] = {
        {"ask", "When the character is asked about the topic"},
        {"show", "When the character is shown the item"},
        {"use", "When the item is used"},
        {"enter", "When a player enters the location"},
        {"time", "When the clock reaches the time"},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal(words[i][0], record_text(cue, F_OCCASION))) {
            return words[i][1];
        }
    }
    return "When";
}

static void draw_headings(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    draw_run(ui, field_page_area(page, area, OCCASION_ROW, 0, PAGE_WIDTH),
             occasion_in_words(draft_record(draft)), TONE_STRONG);
    draw_run(ui, field_page_area(page, area, OUTCOME_ROW, 0, PAGE_WIDTH), "Then", TONE_STRONG);
}

const PageLayout cue_page = {cue_places, COUNT_OF(cue_places), draw_headings};
const PageLayout cue_notes_page = {cue_notes_places, COUNT_OF(cue_notes_places), NULL};
