#include "cli/loot_argument.h"

#include "base/suggestion.h"
#include "base/unicode.h"
#include "cli/money_argument.h"
#include "cli/step_argument.h"
#include "model/reference.h"
#include "model/world/item.h"

typedef LIST(const LootRow *) LootRows;

static const struct {
    const char *option;
    StepType type;
    bool is_for_the_rest;
} decisions[] = {
    {"identify", STEP_IDENTIFY, false},    {"keep", STEP_TRADE, false},
    {"give", STEP_TRADE, false},           {"sell", STEP_SELL, false},
    {"identify-all", STEP_IDENTIFY, true}, {"keep-rest", STEP_TRADE, true},
    {"sell-rest", STEP_SELL, true},
};

static bool is_called(Arena *arena, const LootRow *row, const char *text, bool whole_name)
{
    const Record *item = row->stack->item;
    const char *wanted = unicode_fold(arena, text);
    const char *title = unicode_fold(arena, item_title(arena, item));
    if (!whole_name) {
        return *wanted && text_starts_with(title, wanted);
    }
    return text_equal(title, wanted) ||
           text_equal(text + (*text == '@'), value_plain(arena, value_number(item->id)));
}

/* Six goblins have six swords, so a name means every stack that has it. */
static bool find_rows(Work *work, const LootPlan *plan, const char *text, LootRows *rows)
{
    Arena *arena = work->arena;
    Suggestion suggestion = suggestion_begin(arena, text);
    TextList titles = {0};
    for (int whole_name = 1; whole_name >= 0 && rows->count == 0; whole_name--) {
        for (size_t i = 0; i < plan->rows.count; i++) {
            const LootRow *row = &plan->rows.items[i];
            const char *title = item_title(arena, row->stack->item);
            suggestion_consider(&suggestion, title);
            if (!is_called(arena, row, text, whole_name)) {
                continue;
            }
            LIST_PUSH(arena, rows, row);
            if (!text_list_has(titles, title)) {
                LIST_PUSH(arena, &titles, title);
            }
        }
    }
    if (plan->rows.count == 0) {
        return FAIL(work->error, "nothing is left to loot");
    }
    if (titles.count == 0) {
        return FAIL(work->error, "there is no \"%s\" among the loot%s", text,
                    text_or(suggestion_text(&suggestion), ""));
    }
    return titles.count == 1 ||
           FAIL(work->error, "\"%s\" fits %s", text, text_join(arena, titles, "; "));
}

static bool identify(Work *work, LootRows rows, Loot *loot)
{
    size_t before = loot->steps.count;
    for (size_t i = 0; i < rows.count; i++) {
        const Stack *stack = rows.items[i]->stack;
        if (!record_flag(stack->item, F_IDENTIFIED)) {
            loot_add_step(work->arena, loot,
                          (Step){.type = STEP_IDENTIFY, .subject = stack->handle});
        }
    }
    return loot->steps.count > before || FAIL(work->error, "it is identified already");
}

/* The step's quantity is taken from the rows in turn. */
static bool claim(Work *work, LootRows rows, Step step, Loot *loot)
{
    int64_t present = 0;
    for (size_t i = 0; i < rows.count; i++) {
        present += rows.items[i]->unclaimed;
    }
    if (present == 0 || step.quantity > present) {
        return FAIL(work->error, "%s of it %s not spoken for",
                    present ? text_format(work->arena, "only %d", (int)present) : "none",
                    present > 1 ? "are" : "is");
    }
    size_t first = loot->steps.count;
    int64_t wanted = step.quantity ? step.quantity : present;
    for (size_t i = 0; i < rows.count && wanted > 0; i++) {
        int unclaimed = rows.items[i]->unclaimed;
        step.subject = rows.items[i]->stack->handle;
        step.quantity = wanted < unclaimed ? (int)wanted : unclaimed;
        wanted -= step.quantity;
        if (step.quantity > 0) {
            loot_add_step(work->arena, loot, step);
        }
    }
    bool is_priced = step.type == STEP_SELL && step.target;
    return !is_priced || loot->steps.count == first + 1 ||
           FAIL(work->error, "a price is for one stack; give it by its id");
}

static bool read_target(Cli *cli, const char *option, const char *text, Step *step)
{
    Work *work = &cli->work;
    if (text_equal(option, "give")) {
        return text ? reference_find_id(work, KIND_CHARACTER, text, &step->target)
                    : FAIL_AS(ERROR_USAGE, work->error, "say who gets it, after an =");
    }
    if (step->type == STEP_IDENTIFY && step->quantity) {
        return FAIL_AS(ERROR_USAGE, work->error, "it takes no quantity");
    }
    return !text || (step->type == STEP_SELL ? cli_money(cli, text, &step->target)
                                             : FAIL_AS(ERROR_USAGE, work->error, "it takes no ="));
}

static bool decide(Cli *cli, const GivenOption *option, StepType type, Loot *loot)
{
    Work *work = &cli->work;
    StepWords words;
    LootPlan plan;
    LootRows rows = {0};
    if (!step_argument_cut(work, option->value, &words)) {
        return false;
    }
    Step step = {.type = type, .quantity = words.quantity};
    return read_target(cli, option->name, words.target, &step) && loot_plan(work, loot, &plan) &&
           find_rows(work, &plan, words.subject, &rows) &&
           (type == STEP_IDENTIFY ? identify(work, rows, loot) : claim(work, rows, step, loot));
}

static bool read_option(Cli *cli, const GivenOption *option, Loot *loot)
{
    for (size_t i = 0; i < COUNT_OF(decisions); i++) {
        if (!text_equal(option->name, decisions[i].option)) {
            continue;
        }
        if (decisions[i].is_for_the_rest) {
            return loot_add_for_the_rest(&cli->work, cli->work.arena, loot, decisions[i].type);
        }
        return decide(cli, option, decisions[i].type, loot) ||
               FAIL_WITHIN(cli->work.error, "--%s %s", option->name, option->value);
    }
    return true;
}

bool loot_argument_decisions(Cli *cli, Loot *loot)
{
    bool ok = true;
    for (size_t i = 0; ok && i < cli->options.count; i++) {
        ok = read_option(cli, &cli->options.items[i], loot);
    }
    return ok;
}
