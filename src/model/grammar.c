#include "model/grammar.h"

#include "base/scan.h"
#include "model/creature/class_list.h"
#include "model/creature/skill_ranks.h"
#include "model/reference.h"
#include "model/rulebook/rulebook_load.h"
#include "model/time/clock.h"
#include "rules/fight/grant.h"
#include "rules/shape/shape_fit.h"
#include "rules/shape/shape_text.h"

#include <inttypes.h>

static bool tidy_dice(Work *work, const char **text)
{
    Dice dice;
    if (!dice_parse(*text, &dice)) {
        return FAIL(work->error, "\"%s\" is not dice such as 1d8 or 2d6+3", *text);
    }
    *text = dice_format(work->arena, dice);
    return true;
}

static bool check_hit_dice(Work *work, const char *text)
{
    HitDice hit_dice;
    return hit_dice_parse(text, &hit_dice) ||
           FAIL(work->error, "\"%s\" is not hit dice such as 4d8+12, up to %d of them", text,
                HIT_DICE_MAX);
}

static bool tidy_critical(Work *work, const char **text)
{
    Critical critical;
    if (!critical_parse(*text, &critical)) {
        return FAIL(work->error, "\"%s\" is not a critical such as x3 or 19-20/x2", *text);
    }
    *text = critical_format(work->arena, critical);
    return true;
}

static bool check_attack_bonuses(Work *work, const char *text)
{
    const char *at = text;
    int bonus = 0;
    while (scan_signed(&at, &bonus)) {
        if (scan_end(&at)) {
            return true;
        }
        scan_text(&at, "/");
    }
    return FAIL(work->error, "\"%s\" is not attack bonuses such as +4/+4/-1", text);
}

static bool check_bonuses(Work *work, const char *text)
{
    BonusList bonuses = {0};
    return rulebook_load(work) &&
           bonuses_parse(work->arena, work->rules, text, NULL, &bonuses, work->error);
}

static bool tidy_slots(Work *work, const char **text)
{
    const char *expanded = text_format(work->arena, "; %s;", text_lower(work->arena, *text));
    expanded = text_replace(work->arena, expanded, "; ring;", "; ring_left; ring_right;");
    TextList typed = text_split(work->arena, expanded, ";");
    TextList names = {0};
    for (size_t i = 0; i < typed.count; i++) {
        Value slot;
        if (!reference_find(work, KIND_SLOT, typed.items[i], &slot)) {
            return false;
        }
        if (!text_list_has(names, slot.text)) {
            LIST_PUSH(work->arena, &names, slot.text);
        }
    }
    *text = text_join(work->arena, names, "; ");
    return true;
}

static bool tidy_opening(Work *work, const char **text)
{
    Aperture aperture;
    if (!aperture_parse(*text, &aperture, work->error)) {
        return false;
    }
    *text = text_format(work->arena, "%dx%d", aperture.width, aperture.height);
    return true;
}

static bool tidy_shape(Work *work, const char **text)
{
    Shape shape;
    if (!shape_parse(*text, &shape, work->error)) {
        return false;
    }
    *text = shape_format(work->arena, &shape);
    return true;
}

static bool check_class_number(Work *work, Grammar grammar, const ClassEntry *entry)
{
    if (grammar == GRAMMAR_CLASS_LEVELS && (entry->number < 1 || entry->number > LEVEL_MAX)) {
        return FAIL(work->error, "a class has from 1 to %d levels, not %d", LEVEL_MAX,
                    entry->number);
    }
    if (grammar == GRAMMAR_CLASS_POINTS && (!entry->numbered || entry->number < 1)) {
        return FAIL(work->error, "give each class its total, as in \"fighter 14/ranger 9\"");
    }
    return true;
}

static bool tidy_classes(Work *work, Grammar grammar, const char **text)
{
    ClassEntries entries = class_entries_parse(work->arena, *text);
    TextList seen = {0};
    Buffer tidy = {.arena = work->arena};
    for (size_t i = 0; i < entries.count; i++) {
        Value found;
        if (!reference_find(work, KIND_CLASS, entries.items[i].name, &found) ||
            !check_class_number(work, grammar, &entries.items[i])) {
            return false;
        }
        if (text_list_has(seen, found.text)) {
            return FAIL(work->error, "%s is listed twice", found.text);
        }
        LIST_PUSH(work->arena, &seen, found.text);
        class_entry_add(&tidy, found.text,
                        grammar == GRAMMAR_CLASS_NAMES ? 0 : entries.items[i].number);
    }
    *text = buffer_text(&tidy);
    return true;
}

static bool check_formula(Work *work, const char *text)
{
    Formula formula;
    return formula_parse(text, &formula) ||
           FAIL(work->error,
                "\"%s\" is not an amount such as 2d6, \"3 plus cha\" or \"1d8 plus 1 per level "
                "(max 5)\", with one kind of die",
                text);
}

static bool check_grants(Work *work, const char *text)
{
    TextList parts = text_split(work->arena, text, ";,");
    bool ok = rulebook_load(work);
    for (size_t i = 0; ok && i < parts.count; i++) {
        Grant grant;
        Value found;
        /* The search fails with the nearest name. */
        ok = grant_read(work->arena, work->rules, parts.items[i], &grant) ||
             (reference_find(work, KIND_ABILITY, grant_name(work->arena, parts.items[i]), &found) &&
              FAIL(work->error, "\"%s\" is not a whole name; did you mean %s?", parts.items[i],
                   found.text));
    }
    return ok;
}

static bool check_threats(Work *work, const char *text)
{
    TextList unread = {0};
    threats_read(work->arena, text, &unread);
    return unread.count == 0 || FAIL(work->error,
                                     "\"%s\" is nothing that a creature can be immune to, such as "
                                     "poison, fear or mind-affecting",
                                     unread.items[0]);
}

static bool tidy_score_damage(Work *work, const char **text)
{
    int damage[ABILITY_COUNT] = {0};
    if (!score_damage_parse(*text, damage)) {
        return FAIL(work->error, "\"%s\" is not damage to scores such as \"2 Str; 1 Con\"", *text);
    }
    *text = text_or(score_damage_format(work->arena, damage), *text);
    return true;
}

/* "Tomorrow" must not move on with the clock. */
static bool tidy_time(Work *work, const char **text)
{
    Clock clock;
    if (!clock_load(work, &clock) || !clock_parse(work, *text, &clock.now)) {
        return false;
    }
    *text = clock_text(work->arena, &clock);
    return true;
}

static bool check_spell_slots(Work *work, const char *text)
{
    return spell_slots_parse(text, &(ClassLevel){0}) ||
           FAIL(work->error, "\"%s\" is not slots for up to %d levels, such as 4/3/1", text,
                SPELL_LEVEL_MAX);
}

bool grammar_tidy(Work *work, Grammar grammar, const char **text)
{
    switch (grammar) {
    case GRAMMAR_DICE:
        return tidy_dice(work, text);
    case GRAMMAR_HIT_DICE:
        return check_hit_dice(work, *text);
    case GRAMMAR_CRITICAL:
        return tidy_critical(work, text);
    case GRAMMAR_ATTACK_BONUSES:
        return check_attack_bonuses(work, *text);
    case GRAMMAR_BONUSES:
        return check_bonuses(work, *text);
    case GRAMMAR_SLOTS:
        return tidy_slots(work, text);
    case GRAMMAR_SHAPE:
        return tidy_shape(work, text);
    case GRAMMAR_OPENING:
        return tidy_opening(work, text);
    case GRAMMAR_CLASS_LEVELS:
    case GRAMMAR_CLASS_POINTS:
    case GRAMMAR_CLASS_NAMES:
        return tidy_classes(work, grammar, text);
    case GRAMMAR_SKILL_RANKS:
        return skill_ranks_tidy(work, text);
    case GRAMMAR_CLASS_SKILLS:
        return class_skills_tidy(work, text);
    case GRAMMAR_FORMULA:
        return check_formula(work, *text);
    case GRAMMAR_GRANTS:
        return check_grants(work, *text);
    case GRAMMAR_THREATS:
        return check_threats(work, *text);
    case GRAMMAR_SCORE_DAMAGE:
        return tidy_score_damage(work, text);
    case GRAMMAR_TIME:
        return tidy_time(work, text);
    case GRAMMAR_SPELL_SLOTS:
        return check_spell_slots(work, *text);
    default:
        return true;
    }
}
