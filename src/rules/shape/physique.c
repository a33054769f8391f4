#include "rules/shape/physique.h"

#include "rules/shape/shape_fit.h"

static const BodyPart body_parts[] = {
    {"torso", 32, 30, true},  {"chest", 32, 30, true},     {"body", 32, 56, true},
    {"waist", 28, 15, false}, {"legs", 28, 40, false},     {"cloak", 0, 54, false},
    {"head", 18, 10, false},  {"headband", 18, 10, false}, {"eyes", 0, 6, false},
    {"neck", 14, 8, false},   {"wrists", 7, 8, false},     {"hands", 7, 10, false},
    {"feet", 9, 13, false},   {"ring_left", 2, 1, false},  {"ring_right", 2, 1, false},
};

Solid physique_squeezed(Physique physique)
{
    /* At Medium size: 21 x 70 x 14 in. on two legs, and 15 x 20 x 50 in. crouched on four. */
    Cell block = physique.is_quadruped ? (Cell){{3, 4, 10}} : (Cell){{3, 10, 2}};
    int64_t inches = physique.is_quadruped ? 50 : 70;
    return (Solid){shape_block(block),
                   length_resized(inches * INCH * 3 / 4, SIZE_MEDIUM, physique.size)};
}

const BodyPart *body_part_of(const char *slot)
{
    for (size_t i = 0; i < COUNT_OF(body_parts); i++) {
        if (text_equal(body_parts[i].slot, slot)) {
            return &body_parts[i];
        }
    }
    return NULL;
}

/* The room for a body that stands along Y. */
static Shape upright_hollow(const Shape *garment)
{
    Shape hollow = shape_blank(garment->size);
    Cell cell = {0};
    do {
        if (shape_walls_in(garment, cell, AXIS_X) && shape_walls_in(garment, cell, AXIS_Z)) {
            shape_put(&hollow, cell, shape_plain_letters[EDGE_BASH].letter);
        }
    } while (cell_next(&cell, garment->size));
    return shape_trimmed(&hollow);
}

static Shape roomiest_hollow(const Shape *garment, Orientation *orientation)
{
    Shape best = shape_blank((Cell){0});
    *orientation = orientation_at(0);
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        Shape turned = shape_oriented(garment, orientation_at(i));
        Shape hollow = upright_hollow(&turned);
        if (shape_volume(&hollow) > shape_volume(&best)) {
            best = hollow;
            *orientation = orientation_at(i);
        }
    }
    return best;
}

/* Its width and depth halfway down, clear of any collar and sleeves. */
static Cell middle_section(const Shape *hollow)
{
    Shape section = shape_blank((Cell){0});
    for (int y = hollow->size.along[AXIS_Y] / 2; shape_volume(&section) == 0; y++) {
        Cell cell = {0};
        do {
            if (cell.along[AXIS_Y] == y && shape_at(hollow, cell)) {
                shape_put(&section, cell, shape_at(hollow, cell));
            }
        } while (cell_next(&cell, hollow->size));
    }
    return shape_trimmed(&section).size;
}

/* Twice the least is the least of the next size, so a garment fits just one. */
static Wear judge(int64_t measure, int64_t least)
{
    if (measure < least) {
        return WEAR_TOO_TIGHT;
    }
    return measure < 2 * least ? WEAR_FITS : WEAR_TOO_LOOSE;
}

Wear garment_overlay(const Solid *garment, const BodyPart *part, Physique physique,
                     Orientation *orientation)
{
    Shape hollow = roomiest_hollow(&garment->shape, orientation);
    if (part->girth_in == 0 || shape_volume(&hollow) == 0) {
        int64_t usual = length_resized((int64_t)part->length_in * INCH, SIZE_MEDIUM, physique.size);
        return judge(3 * garment->length, 2 * usual);
    }
    Cell section = middle_section(&hollow);
    int wide = max_int(section.along[AXIS_X], section.along[AXIS_Z]);
    int deep = min_int(section.along[AXIS_X], section.along[AXIS_Z]);
    int64_t girth = length_resized((int64_t)part->girth_in * INCH, SIZE_MEDIUM, physique.size);

    /* A four-footed trunk is round, and half as much again around. */
    if (part->is_trunk && physique.is_quadruped) {
        if (4 * deep < 3 * wide) {
            return WEAR_WRONG_FORM;
        }
        girth = girth * 3 / 2;
    }
    return judge(garment->length * 2 * (wide + deep), girth * shape_longest_side(&garment->shape));
}
