/* A character's skills. A change of ranks is an edit of the field that lists them. */
#include "tui/tabs/tabs.h"

#include "model/explanation.h"
#include "tui/widget/dialog.h"

enum {
    ACTION_MORE = ACTION_OF_ROWS,
    ACTION_FEWER,
    ACTION_MOST,
    ACTION_SPECIALITY,
};

static const Binding bindings[] = {
    {ACTION_MORE, {'+', PRESS_RIGHT}, true, "+", "rank", "One rank more; a digit sets the ranks"},
    {ACTION_FEWER, {'-', PRESS_LEFT}, true, "-", "fewer", "One rank fewer"},
    {ACTION_MOST, {'m'}, true, "m", "most", "As many ranks as its level allows"},
    {ACTION_SPECIALITY, {'a'}, true, "a", "speciality", "Add a speciality, as in Craft (bows)"},
    SAVE_BINDING("save", "Save"),
    ROW_BINDINGS_END,
};

static const Column columns[] = {
    {"Skill", false, 0},   {"Total", true, 9},  {"Ranks", true, 7},
    {"Ability", false, 7}, {"Class", false, 5}, {"Armor", true, 5},
};

static TabRow row_of(Arena *arena, const Character *character, const SkillRow *skill,
                     int stored_ranks)
{
    bool changed = skill->ranks != stored_ranks;
    const char *ranks = skill->ranks ? text_format(arena, "%d", skill->ranks) : "";
    Tone tone = skill_is_trained(skill) ? TONE_STRONG : TONE_PLAIN;
    tone = skill->usable ? tone : TONE_DIM;
    return (TabRow){
        .data = skill,
        .cells = {skill->name,
                  skill->usable ? text_format(arena, "%+d", skill->total.total) : "untrained",
                  changed ? text_format(arena, "%d → %d", stored_ranks, skill->ranks) : ranks,
                  text_format(arena, "%s %+d", ability_names[skill->ability],
                              score_modifier(character->sheet.scores[skill->ability])),
                  skill->class_skill ? "class" : "",
                  skill->check_penalty ? text_format(arena, "%d", skill->check_penalty) : ""},
        .tone = changed ? TONE_NOTICE : tone,
        .note = explanation_of_skill(arena, skill)};
}

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    const Character *character = draft->plan.planned.character;
    Skills planned = character_skills(work->arena, character);
    Skills stored = character_skills(work->arena, draft->plan.stored.character);
    for (size_t i = 0; i < planned.rows.count; i++) {
        const SkillRow *skill = &planned.rows.items[i];
        const SkillRow *before = skills_find(&stored, skill->name);
        LIST_PUSH(work->arena, rows,
                  row_of(work->arena, character, skill, before ? before->ranks : 0));
    }
    return true;
}

static bool list_totals(Work *work, const Draft *draft, Totals *totals)
{
    Arena *arena = work->arena;
    const Character *character = draft->plan.planned.character;
    Skills skills = character_skills(arena, character);
    int left = skills.ranks_available - skills.ranks_spent;
    Buffer text = {.arena = arena};
    buffer_format(&text, "%d spent", skills.ranks_spent);
    if (skills.budget_known) {
        buffer_format(&text, left < 0 ? ", %d too many" : ", %d left", left < 0 ? -left : left);
    }
    buffer_format(&text, "  at most %d in one skill  check penalty %d", skills.ranks_max,
                  character->sheet.check_penalty.total);
    LIST_PUSH(arena, totals,
              (Total){"Ranks", buffer_text(&text),
                      skills.budget_known && left < 0 ? TONE_BAD : TONE_PLAIN});
    if (draft->problems[F_RANKS]) {
        LIST_PUSH(arena, totals, (Total){.text = draft->problems[F_RANKS], .tone = TONE_BAD});
    }
    return true;
}

/* What the rules refuse is taken back at once, since there is no text here to mend. */
static void set_ranks(Ui *ui, Draft *draft, const char *skill, int ranks)
{
    Arena *arena = ui->work->arena;
    const char *typed = text_copy(arena, draft_typed(draft, F_RANKS));
    const char *text =
        skill_ranks_with(arena, record_text(draft_record(draft), F_RANKS), skill, ranks);
    draft_edit(ui, draft, F_RANKS, text_or(text, ""));
    if (!draft->problems[F_RANKS]) {
        return;
    }
    ui_say(ui, TONE_BAD, "%s", draft->problems[F_RANKS]);
    if (typed) {
        draft_edit(ui, draft, F_RANKS, typed);
    } else {
        draft_revert(ui, draft, F_RANKS);
    }
}

static void add_speciality(Ui *ui, Draft *draft, const SkillRow *skill)
{
    const char *speciality = NULL;
    if (!skill->specialities) {
        ui_say(ui, TONE_NOTICE, "%s takes no speciality.", skill->name);
    } else if (dialog_ask(ui, skill->skill, "Which speciality gets a rank?", &speciality) &&
               *speciality) {
        set_ranks(ui, draft, text_format(ui->work->arena, "%s (%s)", skill->skill, speciality), 1);
    }
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    Draft *draft = &form->draft;
    const SkillRow *skill = row ? row->data : NULL;
    if (!skill) {
        return 0;
    }
    if (input.action == ACTION_MORE || input.action == ACTION_FEWER) {
        set_ranks(ui, draft, skill->name,
                  max_int(0, skill->ranks + (input.action == ACTION_MORE ? 1 : -1)));
    } else if (input.action == ACTION_MOST) {
        set_ranks(ui, draft, skill->name,
                  character_skills(ui->work->arena, draft->plan.planned.character).ranks_max);
    } else if (input.action == ACTION_TYPE && input.character >= '0' && input.character <= '9') {
        set_ranks(ui, draft, skill->name, input.character - '0');
    } else if (input.action == ACTION_SPECIALITY) {
        add_speciality(ui, draft, skill);
    }
    return 0;
}

const RowSource skill_rows = {
    .bindings = bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .empty = "This campaign has no skills. Setup adds them.",
    .rows = list_rows,
    .totals = list_totals,
    .act = act,
};
