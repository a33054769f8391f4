/* Cells that name something on one of the campaign's short lists. The name is never handed on
 * unknown, since field_parse would take "5" for an id and "L" for the start of a name. */
#include "import/cell/readers.h"

#include <string.h>

static bool is_listed(const CellReader *reader, KindId kind, const char *name)
{
    Value record;
    return name && vocabulary_find(reader->context->vocabulary, kind, name, &record);
}

/* The campaign's name for what stands at the cursor, or NULL. */
static const char *scan_name(CellReader *reader, KindId kind, const char **at)
{
    const char *next = *at + strlen(*at);
    const char *name = words_find(reader->dictionary, vocabulary_group(kind), *at);
    if (!name) {
        next = *at;
        name = cell_scan_word(reader, vocabulary_group(kind), &next);
    }
    if (!is_listed(reader, kind, name)) {
        return NULL;
    }
    *at = next;
    return name;
}

static void refuse_name(CellReader *reader, KindId kind)
{
    const char *noun = text_replace(reader->arena, kinds[kind].name, "_", " ");
    cell_refuse(reader, text_format(reader->arena, "is no %s that the campaign knows", noun));
}

/* "NG/NE" and "Small, Medium" offer a choice. */
static bool names_another(CellReader *reader, KindId kind, const char *rest)
{
    const char *at = text_without_brackets(reader->arena, rest);
    bool joined = scan_text(&at, "/") || scan_text(&at, ",") ||
                  cell_scan_meaning(reader, WORDS_JOINT, &at, "or");
    return joined && scan_name(reader, kind, &at);
}

void cell_read_name(CellReader *reader, const char *text)
{
    KindId kind = fields[reader->field].target;
    const char *name = scan_name(reader, kind, &text);
    if (name && *text && names_another(reader, kind, text)) {
        cell_doubt_of_choice(reader);
    } else if (!name || (*text && !cell_rest_is_remark(reader, text))) {
        refuse_name(reader, kind);
        return;
    }
    cell_give(reader, reader->field, name);
}

/* The two axes are sometimes set apart: "Neutral, Evil", "neutral (evil)" or "C/E". */
static const char *join_axes(CellReader *reader, const char *text)
{
    if (!strpbrk(text, ",/(")) {
        return text;
    }
    char *joined = text_copy(reader->arena, text);
    for (char *mark = strpbrk(joined, ",/()"); mark; mark = strpbrk(mark, ",/()")) {
        *mark = ' ';
    }
    return text_or(words_find(reader->dictionary, WORDS_ALIGNMENT, joined), text);
}

void cell_read_alignment(CellReader *reader, const char *text)
{
    if (text_equal(cell_scan_word(reader, WORDS_HEDGE, &text), "any")) {
        cell_doubt(reader, "names no one alignment; left unknown");
    } else {
        cell_read_name(reader, join_axes(reader, text));
    }
}

/* A type that only other editions have is the nearest of ours, and stays on as a subtype. */
static const char *scan_other_type(CellReader *reader, const char **at, Buffer *subtypes)
{
    const char *start = *at;
    const char *type = words_scan(reader->dictionary, WORDS_OTHER_TYPE, at);
    if (!is_listed(reader, KIND_CREATURE_TYPE, type)) {
        return NULL;
    }
    buffer_separate(subtypes, ", ");
    buffer_add(subtypes, text_trim(reader->arena, text_slice(reader->arena, start, *at)));
    cell_doubt(reader,
               text_format(reader->arena, "is a type of another edition; read as %s", type));
    return type;
}

/* "Medium humanoid (goblinoid, evil)" */
void cell_read_creature_type(CellReader *reader, const char *text)
{
    Buffer subtypes = {.arena = reader->arena};
    if (scan_word(&text, "swarm of")) {
        buffer_add(&subtypes, "swarm");
        scan_name(reader, KIND_SIZE, &text); /* that of its members */
    }
    const char *type = scan_name(reader, KIND_CREATURE_TYPE, &text);
    const char *size = type ? NULL : scan_name(reader, KIND_SIZE, &text);
    type = type ? type : scan_name(reader, KIND_CREATURE_TYPE, &text);
    type = type ? type : scan_other_type(reader, &text, &subtypes);
    if (!type || (*text && !cell_rest_is_remark(reader, text))) {
        refuse_name(reader, KIND_CREATURE_TYPE);
        return;
    }
    cell_give(reader, F_CREATURE_TYPE, type);
    if (size) {
        cell_give(reader, F_SIZE, size);
    }
    while (scan_text(&text, "(") || scan_text(&text, "[") ||
           (scan_text(&text, ",") && !scan_end(&text))) {
        skip_spaces(&text);
        size_t length = strcspn(text, "()[]");
        buffer_separate(&subtypes, ", ");
        buffer_add_bytes(&subtypes, text, length);
        text += length + strspn(text + length, ")]");
    }
    if (subtypes.length > 0) {
        cell_give(reader, F_SUBTYPES, text_lower(reader->arena, buffer_text(&subtypes)));
    }
}

/* "Female half-elf". A bestiary's races are descriptions, such as "elf lich", so one that the
 * campaign lacks is no fault. */
void cell_read_race(CellReader *reader, const char *text)
{
    const char *race = text;
    const char *gender =
        scan_name(reader, KIND_RACE, &race) ? NULL : scan_name(reader, KIND_GENDER, &text);
    cell_read_name(reader, text);
    if (reader->context->kind == KIND_MONSTER) {
        reader->reading->problem = NULL;
    }
    if (gender && !reader->reading->problem) {
        cell_give(reader, F_GENDER, gender);
    }
}

void cell_read_slots(CellReader *reader, const char *text)
{
    Buffer slots = {.arena = reader->arena};
    do {
        const char *slot = cell_scan_word(reader, WORDS_SLOT, &text);
        if (!slot) {
            refuse_name(reader, KIND_SLOT);
            return;
        }
        buffer_separate(&slots, "; ");
        buffer_add(&slots, slot);
        text += strspn(text, " ,;/\n");
        cell_scan_word(reader, WORDS_JOINT, &text);
    } while (*text && *text != '(');
    cell_give(reader, F_SLOTS, buffer_text(&slots));
}

void cell_read_side(CellReader *reader, const char *text)
{
    cell_give(reader, F_SIDE, text_or(words_find(reader->dictionary, WORDS_SIDE, text), text));
}

void cell_read_player(CellReader *reader, const char *text)
{
    bool is_nobody = words_find(reader->dictionary, WORDS_PLAYER, text) ||
                     text_equal(words_find(reader->dictionary, WORDS_ANSWER, text), "no");
    cell_give(reader, F_PC, is_nobody ? "no" : "yes");
}
