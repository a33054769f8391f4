#include "tui/widget/money_dialog.h"

#include "rules/measure.h"
#include "tui/widget/questionnaire.h"

static bool read_sum(Ui *ui, const Question *questions, void *context)
{
    int64_t *sum_cp = context;
    return (money_parse(question_text(ui->work->arena, &questions[0]), sum_cp) && *sum_cp > 0) ||
           FAIL(ui->work->error, "Sum: type 1 cp or more");
}

bool money_dialog(Ui *ui, const char *title, int64_t *sum_cp, const char **purpose)
{
    Question questions[] = {
        {.label = "Sum", .hint = "Such as 15, which is gold, or 2 gp 5 sp"},
        {.label = "For", .hint = "What the ledger will say"},
    };
    Questionnaire dialog = {.title = title,
                            .questions = questions,
                            .count = purpose ? 2 : 1,
                            .in_turn = true,
                            .accept = read_sum};
    dialog.context = sum_cp;
    if (!questionnaire_run(ui, &dialog)) {
        return false;
    }
    if (purpose) {
        *purpose = text_or(question_text(ui->work->arena, &questions[1]), NULL);
    }
    return true;
}
