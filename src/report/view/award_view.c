#include "report/view/award_view.h"

#include "model/tally.h"

json_t *json_of_award(Arena *arena, const AwardPlan *plan)
{
    json_t *level_ups = json_array();
    json_t *shares = json_array();
    for (size_t i = 0; i < plan->shares.count; i++) {
        const AwardShare *share = &plan->shares.items[i];
        if (share->levels_up) {
            json_array_append_new(level_ups, json_of_text(arena, share->character.text));
        }
        json_array_append_new(
            shares, json_pack("{sI so sI sI si si sb}", "id", (json_int_t)share->character.number,
                              "name", json_of_text(arena, share->character.text), "xp_before",
                              (json_int_t)share->before, "xp", (json_int_t)share->after, "level",
                              share->level, "level_earned", share->level_earned, "levels_up",
                              share->levels_up));
    }
    return json_pack("{sI so sI so so so}", "each", (json_int_t)plan->each, "level_ups", level_ups,
                     "total", (json_int_t)plan->total, "reason", json_of_text(arena, plan->reason),
                     "too_weak", json_of_texts(arena, plan->too_weak), "characters", shares);
}

static const char *outlook(Arena *arena, const AwardShare *share)
{
    if (share->level_earned > share->level) {
        return text_format(arena,
                           share->levels_up ? "Reaches level %d!" : "Has yet to take level %d",
                           share->level_earned);
    }
    return share->needed > 0
               ? text_format(arena, "%s to go", text_thousands(arena, share->needed - share->after))
               : NULL;
}

static void add_shares(const AwardPlan *plan, Document *document)
{
    Arena *arena = document->arena;
    static const Column columns[] = {{"PC", false, 0},
                                     {"Level", true, 0},
                                     {"XP before", true, 0},
                                     {"After", true, 0},
                                     {"Next level", false, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < plan->shares.count; i++) {
        const AwardShare *share = &plan->shares.items[i];
        table_add_row(document, table);
        table_add_cell(document, table, share->character.text, TONE_PLAIN);
        table_add_cell(document, table, text_thousands(arena, share->level), TONE_PLAIN);
        table_add_cell(document, table, text_thousands(arena, share->before), TONE_PLAIN);
        table_add_cell(document, table, text_thousands(arena, share->after), TONE_STRONG);
        table_add_cell(document, table, outlook(arena, share),
                       share->levels_up ? TONE_GOOD : TONE_PLAIN);
    }
}

static void add_note(Document *document, const char *note, TextList names)
{
    if (names.count > 0) {
        Arena *arena = document->arena;
        document_add_toned(document, BLOCK_LINE,
                           text_format(arena, "%s: %s.", note, words_joined(arena, names, " and ")),
                           TONE_NOTICE);
    }
}

void view_award(const AwardPlan *plan, Document *document)
{
    Arena *arena = document->arena;
    Block *sum = document_add(document, BLOCK_LINE, NULL);
    block_add(document, sum, text_format(arena, "%s XP each", text_thousands(arena, plan->each)),
              TONE_STRONG);
    block_add(document, sum,
              text_format(arena, ", of %s%s%s.", text_thousands(arena, plan->total),
                          plan->reason ? " for " : "", text_or(plan->reason, "")),
              TONE_PLAIN);
    add_shares(plan, document);
    TextList lagging = {0};
    for (size_t i = 0; i < plan->shares.count; i++) {
        if (plan->shares.items[i].lags) {
            LIST_PUSH(arena, &lagging, plan->shares.items[i].character.text);
        }
    }
    add_note(document, "Worth no XP at the party's level", tally_names(arena, plan->too_weak));
    add_note(document, "Less XP than their level takes (set xp to mend that)", lagging);
}
