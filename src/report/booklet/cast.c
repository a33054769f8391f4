#include "report/booklet/cast.h"

#include "model/tally.h"
#include "report/markdown.h"
#include "report/view/stat_block.h"
#include "rules/name.h"

typedef struct {
    const Character *first;
    const char *name;    /* that they share */
    const char *wording; /* of the stat block, by which they are told apart */
    int count;
    TextList rooms;
} Role;

typedef LIST(Role) Roles;

static Role *find_role(Arena *arena, Roles *roles, const Character *npc)
{
    Arena *scratch = arena_new();
    Document block = {.arena = scratch};
    const char *name = name_without_number(arena, record_name(npc->record));
    view_fighting_block(npc, name, &block);
    const char *wording = markdown_of(scratch, &block);
    size_t index = 0;
    while (index < roles->count && !text_equal(roles->items[index].wording, wording)) {
        index++;
    }
    if (index == roles->count) {
        LIST_PUSH(arena, roles,
                  (Role){.first = npc, .name = name, .wording = text_copy(arena, wording)});
    }
    arena_free(scratch);
    return &roles->items[index];
}

static Roles gather_roles(Arena *arena, const Booklet *booklet)
{
    Roles roles = {0};
    for (size_t i = 0; i < booklet->rooms.count; i++) {
        const KeyedRoom *keyed = &booklet->rooms.items[i];
        const char *number = text_format(arena, "%d", keyed->room->number);
        for (size_t j = 0; j < keyed->npcs.count; j++) {
            Role *role = find_role(arena, &roles, keyed->npcs.items[j]);
            if (role->count++ == 0 || role->rooms.items[role->rooms.count - 1] != number) {
                LIST_PUSH(arena, &role->rooms, number);
            }
        }
    }
    return roles;
}

void cast_add_stat_blocks(const Booklet *booklet, Document *document)
{
    Arena *arena = document->arena;
    Roles roles = gather_roles(arena, booklet);
    if (roles.count == 0) {
        return;
    }
    document_add(document, BLOCK_TITLE, "Stat blocks")->style = "chapter";
    document_open(document, "columns");
    for (size_t i = 0; i < roles.count; i++) {
        const Role *role = &roles.items[i];
        document_open(document, "stat-block");
        view_fighting_block(role->first,
                            role->count > 1 ? name_with_count(arena, role->name, role->count)
                                            : record_name(role->first->record),
                            document);
        document_add_toned(document, BLOCK_LINE,
                           text_format(arena, "In room%s %s", role->rooms.count > 1 ? "s" : "",
                                       text_join(arena, role->rooms, ", ")),
                           TONE_DIM);
        document_close(document);
    }
    document_close(document);
}
