/* What a player can ask about its own character, the hour and the way. */
#include "mud/verb/verbs.h"

#include "model/field_value.h"
#include "model/time/clock.h"
#include "mud/scene/veil.h"
#include "report/map/graph_load.h"
#include "report/map/map_output.h"
#include "report/view/stat_block.h"

enum {
    MAP_WIDTH = 78
};

static void tell_fields(Turn *turn, const Record *record, const FieldId *shown)
{
    Document *text = &turn->player->reply.text;
    Block *line = NULL;
    for (; *shown; shown++) {
        const char *value = record_format(turn->arena, record, *shown);
        if (!*value) {
            continue;
        }
        if (!line) {
            line = document_add(text, BLOCK_LINE, NULL);
        }
        value = mud_veil(turn->mud, record->id, value);
        block_add(text, line, text_format(turn->arena, "%s ", fields[*shown].label), TONE_DIM);
        block_add(text, line, text_format(turn->arena, "%s  ", value), TONE_PLAIN);
    }
}

bool verb_score(Turn *turn)
{
    static const FieldId lines[][8] = {
        {F_HP, F_MAX_HP, F_AC, F_AC_TOUCH, F_AC_FLAT, F_CMD},
        {F_FORT, F_REF, F_WILL, F_INITIATIVE, F_SPEED, F_LOAD},
        {F_MELEE_LINE},
        {F_RANGED_LINE},
        {F_LEVEL, F_XP, F_XP_NEEDED, F_COINS},
        {F_CONDITIONS, F_EFFECTS, F_SCORE_DAMAGE},
    };
    Character *character = NULL;
    if (!character_load_derived(turn->work, turn->self->id, &character)) {
        return false;
    }
    Record *record = character->record;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score score = character->sheet.scores[ability];
        record->values[F_STR + ability] = score.present ? value_number(score.value) : value_null();
    }
    tell_player(turn->player, TONE_STRONG, "%s, %s", turn->self->name,
                view_identity(turn->arena, record));
    tell_fields(turn, record, (const FieldId[]){F_STR, F_DEX, F_CON, F_INT, F_WIS, F_CHA, F_NONE});
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        tell_fields(turn, record, lines[i]);
    }
    return true;
}

bool verb_time(Turn *turn)
{
    Clock clock;
    bool ok = clock_load(turn->work, &clock);
    if (ok) {
        tell_player(turn->player, TONE_PLAIN, "It is %s.", clock_text(turn->arena, &clock));
    }
    return ok;
}

bool verb_map(Turn *turn)
{
    Document *text = &turn->player->reply.text;
    Graph *graph = ARENA_NEW(text->arena, Graph);
    Work lasting = *turn->work;
    lasting.arena = text->arena;
    if (!turn->place.id || !being_has_sight(&turn->place, turn->self)) {
        return REFUSE(turn, "you cannot make out where you are");
    }
    if (!graph_load_known(&lasting, turn->self->id, turn->place.id, graph)) {
        return false;
    }
    MapPlan plan = plan_make(text->arena, graph);
    map_to_document(&plan, MAP_WIDTH, text);
    return true;
}

bool verb_quit(Turn *turn)
{
    tell_player(turn->player, TONE_PLAIN, "Farewell.");
    turn->player->reply.is_last = true;
    return true;
}
