#include "game/edit/ability_mentions.h"

#include "base/scan.h"
#include "model/rulebook/rulebook_load.h"
#include "rules/fight/grant.h"

static const struct {
    const char *table;
    const char *column;
    const char *noun;
} places[] = {{"character", "abilities", "character"},
              {"monster", "abilities", "monster"},
              {"map", "trap", "trap"}};

typedef struct {
    int64_t id;
    const char *renamed;
} Mention;

typedef LIST(Mention) Mentions;

/* NULL if the list does not name the ability. */
static const char *renamed(Work *work, const char *list, const Record *ability)
{
    Arena *arena = work->arena;
    TextList parts = text_split(arena, list, ";,");
    bool is_named = false;
    for (size_t i = 0; i < parts.count; i++) {
        const char *rest = parts.items[i];
        Grant grant;
        if (!grant_read(arena, work->rules, rest, &grant) || grant.ability->id != ability->id) {
            continue;
        }
        const char *lead = grant.withheld && scan_word(&rest, "no") ? "no " : "";
        if (!scan_word(&rest, grant.ability->name)) {
            rest = grant_figures(rest);
        }
        parts.items[i] = text_trim(arena, text_format(arena, "%s%s %s", lead, record_name(ability),
                                                      text_trim(arena, rest)));
        is_named = true;
    }
    return is_named ? text_join(arena, parts, "; ") : NULL;
}

static bool find_mentions(Work *work, size_t place, const Record *ability, Mentions *mentions)
{
    if (!rulebook_load(work)) {
        return false;
    }
    const char *column = places[place].column;
    Query query = query_begin(work,
                              text_format(work->arena, "SELECT id, %s FROM %s WHERE %s NOT NULL",
                                          column, places[place].table, column),
                              NO_ARGS);
    while (query_next(&query)) {
        Mention mention = {query_number(&query, 0), renamed(work, query_text(&query, 1), ability)};
        if (mention.renamed) {
            LIST_PUSH(work->arena, mentions, mention);
        }
    }
    return query_end(&query);
}

bool ability_check_unmentioned(Work *work, const Record *ability)
{
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Mentions mentions = {0};
        if (!find_mentions(work, i, ability, &mentions)) {
            return false;
        }
        if (mentions.count > 0) {
            return FAIL(work->error, "ability %s is still in use, by %s", record_name(ability),
                        text_counted(work->arena, (int64_t)mentions.count, places[i].noun));
        }
    }
    return true;
}

bool ability_rename_mentions(Work *work, const Record *ability)
{
    /* Uses that it shares with no other are counted under its name. */
    bool ok =
        db_run(work,
               "UPDATE OR IGNORE character_use SET pool = ?2"
               " WHERE pool = (SELECT name FROM ability WHERE id = ?1 AND ability.pool IS NULL)",
               ARGS(value_number(ability->id), value_text(record_name(ability))));
    for (size_t i = 0; ok && i < COUNT_OF(places); i++) {
        const char *sql = text_format(work->arena, "UPDATE %s SET %s = ?2 WHERE id = ?1",
                                      places[i].table, places[i].column);
        Mentions mentions = {0};
        ok = find_mentions(work, i, ability, &mentions);
        for (size_t j = 0; ok && j < mentions.count; j++) {
            ok = db_run(
                work, sql,
                ARGS(value_number(mentions.items[j].id), value_text(mentions.items[j].renamed)));
        }
    }
    return ok;
}
