#include "tui/tools/parameter_dialog.h"

#include "model/reference.h"
#include "tui/widget/questionnaire.h"
#include "tui/widget/record_picker.h"

typedef struct {
    Arena *arena;
    Parameters parameters;
    const char **answers;
} Asking;

static bool pick_record(Ui *ui, Arena *arena, const Parameter *parameter, const char **answer)
{
    const char *kind = kinds[parameter->kind].name;
    const char *nothing = parameter->usual ? text_format(arena, "(%s)", parameter->usual)
                                           : text_format(arena, "(every %s)", kind);
    int64_t id = 0;
    if (*answer && !reference_find_id(ui->work, parameter->kind, *answer, &id)) {
        id = 0;
    }
    if (!record_picker_choose(ui, text_format(arena, "Which %s?", kind),
                              (Listing){.kind = parameter->kind}, nothing, &id)) {
        return false;
    }
    *answer = id ? assignment_of_id(arena, id) : NULL;
    return true;
}

static bool accept_answers(Ui *ui, const Question *questions, void *context)
{
    Asking *asking = context;
    Arena *arena = ui->work->arena;
    const char **typed = ARENA_ARRAY(arena, const char *, asking->parameters.count);
    for (size_t i = 0; i < asking->parameters.count; i++) {
        typed[i] = text_or(question_text(arena, &questions[i]), NULL);
    }
    Value *arguments = NULL;
    if (!parameters_read(ui->work, asking->parameters, typed, &arguments)) {
        return false;
    }
    for (size_t i = 0; i < asking->parameters.count; i++) {
        asking->answers[i] = text_copy(asking->arena, typed[i]);
    }
    return true;
}

static const char *hint_for(Arena *arena, const Parameter *parameter)
{
    switch (parameter->type) {
    case PARAMETER_RECORD:
        return text_format(arena, "The %s's name, or the start of it.",
                           parameter_type_name(parameter));
    case PARAMETER_TIME:
        return "A date, with or without a time of day.";
    case PARAMETER_MONEY:
        return "Such as 15 gp.";
    case PARAMETER_CR:
        return "Such as 3 or 1/2.";
    default:
        return NULL;
    }
}

bool parameter_dialog_run(Ui *ui, Arena *arena, Parameters parameters, const char **answers)
{
    if (parameters.count == 1 && parameters.items[0].type == PARAMETER_RECORD) {
        return pick_record(ui, arena, &parameters.items[0], &answers[0]);
    }
    Question *questions = ARENA_ARRAY(arena, Question, parameters.count);
    for (size_t i = 0; i < parameters.count; i++) {
        const Parameter *parameter = &parameters.items[i];
        questions[i] = (Question){
            .label = text_capitalize(arena, text_replace(arena, parameter->name, "_", " ")),
            .usual = text_or(parameter->usual, "any"),
            .hint = hint_for(arena, parameter),
            .start = answers[i]};
    }
    return questionnaire_run(ui,
                             &(Questionnaire){.title = "What to report on",
                                              .questions = questions,
                                              .count = parameters.count,
                                              .accept = accept_answers,
                                              .context = &(Asking){arena, parameters, answers}});
}
