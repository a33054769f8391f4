#include "model/creature/party.h"

#include "model/reference.h"

bool party_load(Work *work, ValueList *members)
{
    return db_references(work, "SELECT character_id, name FROM party_member ORDER BY 1", NO_ARGS,
                         members);
}

bool party_or_character(Work *work, const char *text, ValueList *characters)
{
    Value found;
    bool says_party = text_equal_nocase(text, "party");
    *characters = (ValueList){0};
    if (reference_search(work, KIND_CHARACTER, text, (Search){.whole_name = says_party}, &found)) {
        LIST_PUSH(work->arena, characters, found);
        return true;
    }
    return says_party && work->error->kind == ERROR_REFUSED && party_load(work, characters) &&
           (characters->count > 0 || FAIL(work->error, NO_PARTY));
}
