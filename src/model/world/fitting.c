#include "model/world/fitting.h"

#include "model/creature/creature_record.h"
#include "model/rulebook/rulebook_load.h"
#include "model/rulebook/shape_load.h"
#include "model/store.h"
#include "model/world/item.h"
#include "rules/shape/physique.h"

static int size_of(const Record *record, int fallback)
{
    return size_from_value(record->values[F_SIZE], fallback);
}

static Physique physique_of(const Record *character)
{
    return (Physique){size_of(character, SIZE_MEDIUM), record_flag(character, F_QUADRUPED)};
}

/* Whether the GM gave it a shape or a length, as against the catalogue or nobody. */
static bool has_own_shape(Work *work, const Record *item, bool *is_own)
{
    *is_own = record_has(item, F_SHAPE) || record_has(item, F_LENGTH);
    if (!*is_own || !record_has(item, F_FROM_GEAR)) {
        return true;
    }
    Value usual = value_null();
    if (!db_value(work, "SELECT length_in FROM gear WHERE id = ?1 AND builtin AND shape_id IS ?2",
                  ARGS(item->values[F_FROM_GEAR], item->values[F_SHAPE]), &usual)) {
        return false;
    }
    int64_t resized =
        length_resized(length_from_inches(usual.real), SIZE_MEDIUM, size_of(item, SIZE_MEDIUM));
    *is_own = !usual.type || length_from_inches(item->values[F_LENGTH].real) != resized;
    return true;
}

bool fitting_is_enforced(Work *work, const Record *item, bool *is_enforced)
{
    if (!rulebook_load(work) || !has_own_shape(work, item, is_enforced)) {
        return false;
    }
    *is_enforced |= work->rules->is_cinematic;
    return true;
}

/* As it is stowed or carried. Unless the GM shaped them, clothes fold, and arms of no stated size
 * have their bearer's. */
static bool solid_as_carried(Work *work, const Record *item, int bearer_size, Solid *solid)
{
    bool is_own = false;
    if (!has_own_shape(work, item, &is_own)) {
        return false;
    }
    if (!is_own && item_is(item, "clothing")) {
        *solid = solid_by_default(item);
        return true;
    }
    if (!solid_of(work, item, solid)) {
        return false;
    }
    if (!is_own && item_is_arms(item) && !record_has(item, F_SIZE)) {
        solid->length = length_resized(solid->length, SIZE_MEDIUM, bearer_size);
    }
    return true;
}

static Fitting fitted(Arena *arena, Orientation orientation)
{
    return (Fitting){.orientation = orientation_name(arena, orientation)};
}

/* `subject` names the solid, and leads up to its measures. */
static Fitting try_aperture(Arena *arena, const Solid *solid, Aperture aperture,
                            const char *subject)
{
    Orientation orientation;
    if (solid_passes(solid, aperture, &orientation)) {
        return fitted(arena, orientation);
    }
    return (Fitting){.obstacle = text_format(arena, "%s %s, and does not pass an opening of %dx%d",
                                             subject, solid_measures(arena, solid), aperture.width,
                                             aperture.height)};
}

static bool is_worn(const Record *item)
{
    return body_part_of(record_text(item, F_SLOT)) != NULL;
}

static bool character_through(Work *work, const Record *character, Aperture aperture,
                              Fitting *fitting)
{
    Arena *arena = work->arena;
    Physique physique = physique_of(character);
    Solid solid = physique_squeezed(physique);
    const char *name = record_name(character);
    *fitting =
        try_aperture(arena, &solid, aperture, text_format(arena, "%s squeezes down to", name));
    RecordList carried;
    if (!store_load_where(work, KIND_ITEM, ITEM_CARRIED_BY_SQL("?1"), ARG_ID(character->id),
                          &carried)) {
        return false;
    }
    for (size_t i = 0; !fitting->obstacle && i < carried.count; i++) {
        const Record *item = carried.items[i];
        if (is_worn(item)) {
            continue;
        }
        if (!solid_as_carried(work, item, physique.size, &solid)) {
            return false;
        }
        const char *subject =
            text_format(arena, "%s carries %s, which is", name, record_name(item));
        Fitting load = try_aperture(arena, &solid, aperture, subject);
        *fitting = load.obstacle ? load : *fitting;
    }
    return true;
}

bool fitting_through(Work *work, const Record *record, Aperture aperture, Fitting *fitting)
{
    if (record->kind == KIND_CHARACTER) {
        return character_through(work, record, aperture, fitting);
    }
    Solid solid;
    if (!solid_as_carried(work, record, SIZE_MEDIUM, &solid)) {
        return false;
    }
    *fitting = try_aperture(work->arena, &solid, aperture,
                            text_format(work->arena, "%s is", record_name(record)));
    return true;
}

bool fitting_into(Work *work, const Record *item, const Record *container, Fitting *fitting)
{
    Arena *arena = work->arena;
    Solid thing;
    Solid box;
    Orientation orientation;
    if (!solid_as_carried(work, item, SIZE_MEDIUM, &thing) || !solid_of(work, container, &box)) {
        return false;
    }
    if (solid_enters(&thing, &box, &orientation)) {
        *fitting = fitted(arena, orientation);
        return true;
    }
    Solid hollow = {.shape = shape_hollow(&box.shape)};
    hollow.length = box.length * shape_longest_side(&hollow.shape) / shape_longest_side(&box.shape);
    *fitting =
        (Fitting){.obstacle = text_format(arena, "%s (%s) does not fit in %s (%s inside)",
                                          record_name(item), solid_measures(arena, &thing),
                                          record_name(container), solid_measures(arena, &hollow))};
    return true;
}

static const BodyPart *part_covered(Arena *arena, const Record *item, const char *slot)
{
    const BodyPart *part = body_part_of(slot);
    TextList slots = item_slots(arena, item);
    for (size_t i = 0; !part && i < slots.count; i++) {
        part = body_part_of(slots.items[i]);
    }
    return part ? part : body_part_of("torso");
}

/* One of no stated size has its wearer's, unless the GM gave it a length. */
static bool solid_as_worn(Work *work, const Record *item, const BodyPart *part, int wearer_size,
                          Solid *solid)
{
    bool is_own = false;
    if (!has_own_shape(work, item, &is_own) || !solid_of(work, item, solid)) {
        return false;
    }
    if (!record_has(item, F_LENGTH)) {
        solid->length = length_resized((int64_t)part->length_in * INCH, SIZE_MEDIUM,
                                       size_of(item, wearer_size));
    } else if (!is_own && !record_has(item, F_SIZE)) {
        solid->length = length_resized(solid->length, SIZE_MEDIUM, wearer_size);
    }
    return true;
}

bool fitting_onto(Work *work, const Record *item, const char *slot, const Record *wearer,
                  Fitting *fitting)
{
    static const char *const faults[] = {
        [WEAR_TOO_TIGHT] = "too tight",
        [WEAR_TOO_LOOSE] = "too loose",
        [WEAR_WRONG_FORM] = "the wrong form",
    };
    Arena *arena = work->arena;
    Physique physique = physique_of(wearer);
    const BodyPart *part = part_covered(arena, item, slot);
    Solid garment;
    if (!solid_as_worn(work, item, part, physique.size, &garment)) {
        return false;
    }
    Orientation orientation;
    Wear wear = garment_overlay(&garment, part, physique, &orientation);
    if (wear == WEAR_FITS) {
        *fitting = fitted(arena, orientation);
        return true;
    }
    *fitting = (Fitting){.obstacle = text_format(
                             arena, "%s is %s for %s, who is %s%s", record_name(item), faults[wear],
                             record_name(wearer), text_or(record_text(wearer, F_SIZE), "Medium"),
                             physique.is_quadruped ? " and four-footed" : "")};
    return true;
}

bool opening_obstacle(Work *work, const char *opening, int64_t character_id, const char **obstacle)
{
    Aperture aperture;
    Record *character = NULL;
    Fitting fitting = {0};
    bool ok = !opening || (aperture_parse(opening, &aperture, work->error) &&
                           store_load(work, KIND_CHARACTER, character_id, &character) &&
                           character_through(work, character, aperture, &fitting));
    *obstacle = fitting.obstacle;
    return ok;
}
