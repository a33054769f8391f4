#include "game/inventory/ledger.h"

#include "model/creature/fallen.h"
#include "model/store.h"
#include "model/world/item.h"
#include "model/world/veil.h"

static const char *const kind_names[] = {
    [LEDGER_FOUND] = "found",   [LEDGER_RECEIVED] = "received", [LEDGER_SHARE] = "share",
    [LEDGER_EARNED] = "earned", [LEDGER_SOLD] = "sold",         [LEDGER_BOUGHT] = "bought",
    [LEDGER_PAID] = "paid",     [LEDGER_GAVE] = "gave",         [LEDGER_LEFT] = "left",
    [LEDGER_LOST] = "lost",
};

LedgerLine ledger_line_of(Arena *arena, const Record *item, int quantity)
{
    int64_t value = item_value_of_cp(item, quantity);
    bool is_coins = item_is(item, "coins");
    bool is_known = record_flag(item, F_IDENTIFIED) && !record_flag(item, F_HIDDEN);
    return (LedgerLine){
        .what = item_title(arena, item),
        .cover = is_known ? NULL : veil_name(arena, record_text(item, F_ITEM_TYPE)),
        .quantity = quantity,
        .coins_cp = is_coins ? value : 0,
        .goods_cp = is_coins ? 0 : value,
    };
}

LedgerLine ledger_line_reversed(LedgerLine line)
{
    line.coins_cp = -line.coins_cp;
    line.goods_cp = -line.goods_cp;
    return line;
}

static bool is_pc(const Record *character)
{
    return character && record_flag(character, F_PC);
}

void ledger_note(Arena *arena, Ledger *ledger, LedgerKind kind, const Record *who, LedgerLine line)
{
    if (is_pc(who)) {
        line.kind = kind;
        line.who = who;
        LIST_PUSH(arena, ledger, line);
    }
}

void ledger_note_for_party(Arena *arena, Ledger *ledger, LedgerKind kind, LedgerLine line)
{
    line.kind = kind;
    line.who = NULL;
    LIST_PUSH(arena, ledger, line);
}

void ledger_note_handover(Arena *arena, Ledger *ledger, const Record *from, const Record *to,
                          LedgerLine line)
{
    line.other = to;
    ledger_note(arena, ledger, to ? LEDGER_GAVE : LEDGER_LEFT, from, ledger_line_reversed(line));
    line.other = from;
    bool is_found = !from || character_is_fallen_foe(arena, from);
    ledger_note(arena, ledger, is_found ? LEDGER_FOUND : LEDGER_RECEIVED, to, line);
}

static bool write_line(Work *work, const LedgerLine *line)
{
    const Record *who = line->who;
    return db_run(
        work,
        "INSERT INTO ledger (at, character_id, who, kind, what, cover, quantity,"
        " coins_cp, goods_cp, other, within_party, location_id)"
        " VALUES ((SELECT clock FROM campaign), ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?)",
        ARGS(who ? value_number(who->id) : value_null(),
             value_text(who ? record_name(who) : "The party"), value_text(kind_names[line->kind]),
             value_text(line->what), value_text(line->cover), value_number(line->quantity),
             value_number(line->coins_cp), value_number(line->goods_cp),
             value_text(line->other ? record_name(line->other) : NULL),
             value_number(is_pc(line->other)), who ? who->values[F_WHEREABOUTS] : value_null()));
}

bool ledger_write(Work *work, Ledger ledger)
{
    bool ok = true;
    for (size_t i = 0; ok && i < ledger.count; i++) {
        ok = write_line(work, &ledger.items[i]);
    }
    return ok;
}

bool ledger_write_move(Work *work, int64_t item, int64_t old_carrier)
{
    int64_t new_carrier = 0;
    Record *from = NULL;
    Record *to = NULL;
    RecordList moved;
    if (!item_carrier(work, item, &new_carrier) ||
        (old_carrier && !store_load(work, KIND_CHARACTER, old_carrier, &from)) ||
        (new_carrier && !store_load(work, KIND_CHARACTER, new_carrier, &to)) ||
        !store_load_where(work, KIND_ITEM,
                          "t.id IN (WITH RECURSIVE inward (id) AS (SELECT ?1 UNION SELECT i.id"
                          " FROM inward JOIN item i ON i.container_id = inward.id)"
                          " SELECT id FROM inward)",
                          ARG_ID(item), &moved)) {
        return false;
    }
    Ledger ledger = {0};
    for (size_t i = 0; old_carrier != new_carrier && i < moved.count; i++) {
        const Record *thing = moved.items[i];
        ledger_note_handover(work->arena, &ledger, from, to,
                             ledger_line_of(work->arena, thing, record_int(thing, F_QUANTITY)));
    }
    /* It is a gift, wherever it lay. */
    for (size_t i = 0; i < ledger.count; i++) {
        LedgerLine *line = &ledger.items[i];
        line->kind = line->kind == LEDGER_FOUND ? LEDGER_RECEIVED : line->kind;
    }
    return ledger_write(work, ledger);
}
