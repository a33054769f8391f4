#include "import/match/facts.h"

#include "base/unicode.h"
#include "game/edit/edit.h"
#include "model/creature/character.h"
#include "model/creature/monster.h"
#include "model/export_row.h"

static const char *container_fact(Arena *arena, const char *name)
{
    const char *bare = name;
    int64_t id = 0;
    return unicode_fold(arena, stamp_split_reference(arena, name, &bare, &id) ? bare : name);
}

/* `character` is NULL for the other kinds. */
static Facts facts_of(Arena *arena, const Record *record, const Character *character)
{
    Facts facts = {.record = record};
    for (const FieldId *field = kinds[record->kind].fields; *field; field++) {
        const char *cell = export_cell(arena, record, character, *field);
        if (*field == F_CONTAINER) {
            cell = container_fact(arena, cell);
        } else if (fields[*field].type == TYPE_REFERENCE && *cell && record_has(record, *field)) {
            cell = assignment_of_id(arena, record_number(record, *field));
        }
        facts.texts[*field] = cell;
    }
    return facts;
}

bool facts_of_record(Work *work, KindId kind, int64_t id, Facts *facts)
{
    Character *character = NULL;
    Record *record = NULL;
    if (!export_load(work, kind, id, &record, &character)) {
        return false;
    }
    *facts = facts_of(work->arena, record, character);
    return true;
}

Facts facts_of_nothing(Arena *arena, KindId kind)
{
    if (kind == KIND_CHARACTER) {
        const Character *character = character_new(arena);
        return facts_of(arena, character->record, character);
    }
    return facts_of(arena, kind == KIND_MONSTER ? monster_new(arena) : record_new(arena, kind),
                    NULL);
}

/* What the rules refuse here, they will refuse again when it is written, and the GM hears then. */
static bool is_standing(const Work *work, bool planned)
{
    return planned || work->error->kind == ERROR_REFUSED;
}

static bool facts_of_character(Work *work, const Intent *intent, Facts *facts)
{
    Character *character = intent->is_copy
                               ? character_from_monster(work->arena, work->rules, intent->template)
                               : character_new(work->arena);
    if (!is_standing(work, character_assign(work, character, intent->assignments))) {
        return false;
    }
    character->wounds = intent->wounds;
    if (character->hp_typed) {
        const Record *record = character->record;
        character_derive(work->arena, work->rules, character);
        character->wounds = record_int(record, F_MAX_HP) - record_int(record, F_HP);
    }
    *facts = facts_of(work->arena, character->record, character);
    return true;
}

static bool facts_of_intent(Work *work, KindId kind, const Intent *intent, Facts *facts)
{
    if (kind == KIND_CHARACTER) {
        return facts_of_character(work, intent, facts);
    }
    Record *record = intent_draft(work->arena, kind, intent);
    bool planned = false;
    if (kind == KIND_ITEM || kind == KIND_GEAR) {
        planned = plan_gear(work, record, intent->assignments);
    } else {
        planned = edit_plan(work, record, intent->assignments);
    }
    *facts = facts_of(work->arena, record, NULL);
    if (intent->container) {
        facts->texts[F_CONTAINER] = container_fact(work->arena, intent->container);
        facts->texts[F_HOLDER] = facts->texts[F_LOCATION] = "";
    }
    return is_standing(work, planned);
}

bool facts_of_row(Importer *importer, const Recipe *recipe, Row *row, Facts *facts)
{
    Work *work = importer->work;
    if (row->monster) {
        *facts = facts_of(work->arena, row->monster, NULL);
        return true;
    }
    Intent intent;
    return intent_of(importer, recipe, row, &intent) &&
           facts_of_intent(work, importer->kind, &intent, facts);
}
