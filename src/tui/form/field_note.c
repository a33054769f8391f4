/* What the foot of a form says about the focused field. */
#include "tui/form/field_page.h"

#include "model/explanation.h"
#include "model/field_value.h"
#include "tui/form/field_pick.h"

/* For the fields whose label does not say enough. */
static const char *const hints[FIELD_COUNT] = {
    [F_SHORT_DESC] = "One line, for lists and at a glance.",
    [F_LONG_DESC] = "What the players may hear. F2 gives it the whole screen.",
    [F_INFO_TEXT] = "For your eyes only.",
    [F_GROUP] = "NPCs and traps with the same number are one encounter.",
    [F_ABSENT] = "An absent PC is left out of the party's level.",
    [F_FAVORED_HP] = "How many favored-class levels gave a hit point instead of a skill rank.",
    [F_KEY_CLASS] = "A monster's class that suits its role, and so adds more to its CR.",
    [F_BASE_CR] = "A monster's CR before class levels.",
    [F_MELEE] = "Like this: 2 claws +5 (1d6+2), bite +5 (1d8+2 plus poison)",
    [F_RANGED] = "Like this: shortbow +4 (1d6/x3)",
    [F_GEAR] = "What each copy is given: leather armor, short sword, 2d6 gp",
    [F_SLOTS] = "Where it can be worn or held; the first is the usual one.",
    [F_SLOT] = "Where its holder has it equipped.",
    [F_BONUSES] = "In effect while equipped.",
    [F_WEIGHT] = "Of one.",
    [F_COST] = "Of one.",
    [F_OWNER] = "Whose it is by right, wherever it is.",
    [F_SOULBOUND] = "It cannot be parted from its holder.",
    [F_DAMAGE] = "At Medium size.",
    [F_LOCKED] = "A lock needs a key or a DC, or nobody can open it.",
    [F_LOCK_DC] = "Of the Disable Device check.",
    [F_HIDDEN] = "On this side, it must be searched for.",
    [F_WARD] = "Who may not pass this way: alignments or creature types.",
    [F_TRAP] = "The ability that goes off, such as: Darts",
    [F_TRAP_DC] = "To notice the trap, and to disarm it.",
    [F_TRAITS] = "Those that the list of feats knows move the numbers.",
    [F_FEATURES] = "Gained at this level. Those that the list of feats knows move the numbers.",
    [F_ADJUSTMENTS] = "For the reader: a character's scores are typed with these included.",
    [F_OPPOSITE] = "The way back, for reciprocal exits.",
    [F_TRACK] = "How fast the party levels, and how much treasure it should find.",
    [F_ROW] = "The back row is out of the melee while the front row stands.",
    [F_ROLLED_HEALTH] = "What the crawler rules rolled for it; if empty, its next fight rolls.",
    [F_POWER] = "What it gives while equipped; a potion, scroll or wand spends itself on it.",
    [F_POWER_LEVEL] = "The level at which the ability works.",
    [F_ORDER] = "Lower numbers come first. Those without one follow, as they were added.",
    [F_DEPTH] = "Under the crawler rules, deeper monsters are stronger.",
    [F_CASTER_LAG] = "How far its caster level is behind its class level.",
    [F_ABILITY_KIND] = "A projectile flies where it was aimed, and a missile chases its target.",
    [F_BASIC] = "Everybody has it.",
    [F_AUTOMATIC] = "The engine may choose it when it plays a turn.",
    [F_GRANTED_BY] = "The classes that give it, each from a level on.",
    [F_SPELL_LEVEL] = "A spell takes one of its caster's slots.",
    [F_KEY_SCORE] = "For its DC, unless a class's casting score takes its place.",
    [F_COOLDOWN] = "Rounds before it can be used again.",
    [F_POOL] = "Abilities with the same word here share their uses.",
    [F_DC] = "If empty, it follows from the user.",
    [F_DESCRIPTORS] = "Immunity to any of them stops it.",
    [F_INFLICTS] = "A second ability that takes hold of whoever is struck.",
    [F_FLIGHT_SPEED] = "If empty, it arrives at once.",
    [F_LIFETIME] = "The rounds that it stays in the air.",
    [F_GROWTH] = "Added to each of the bonuses.",
    [F_ROUNDS] = "If empty, it lasts until something ends it.",
    [F_REPEATS] = "Its damage and its save come round at each of the bearer's turns.",
    [F_SUSTAINED] = "Its user spends a use each round to keep it up.",
    [F_OPEN] = "Whether the door stands open. Opening it unlocks it.",
    [F_HIDDEN_DC] = "Of the Perception check, when a player searches.",
    [F_TRAP_STATE] = "Players find, disarm and spring it; `set` arms it again.",
    [F_GLOW] = "How far it lights a dark room.",
    [F_AWARDED] = "The XP for overcoming it has been given, and is not given twice.",
    [F_ROUND_SECONDS] = "How long a round of a fight lasts when the campaign is served.",
    [F_WAKE_AT] = "Where a fallen PC wakes in play. If empty, you must revive it.",
    [F_TOPIC] = "The words that a player may ask about. If empty, this is a greeting.",
    [F_NEEDS] = "A cue that must have happened first.",
    [F_UNLESS] = "A cue that rules this one out, once it has happened.",
    [F_TAKES] = "The cue's item goes to its character, or else to its location.",
    [F_GIVES] = "It goes to whoever sets the cue off.",
    [F_CALMS] = "That encounter group turns neutral, and counts as overcome.",
    [F_FIRED] = "Its gift and its XP come only the first time.",
    [F_STANCE] = "For cinematic fights. If empty, the usual one for what it holds.",
    [F_SWAY] = "In cinematic fights: + makes its targets bolder, and - warier.",
    [F_STANCE_KIND] = "Only the unarmed kind has counters and holds.",
    [F_ATTITUDE] = "Above 0 it makes a fighter bolder, and below 0 warier.",
    [F_DODGE] = "Added to the fighter's AC.",
    [F_STUN_RESISTANCE] = "Added to saves against being stunned.",
    [F_SHAPE] = "If empty, it has a default from its type, size and weight.",
    [F_LENGTH] = "Of its longest side.",
    [F_DRAWING] = "As in a shape file. Ctrl-D opens the editor.",
    [F_MOVE_AFTER] = "If empty, it follows every move of the step before.",
    [F_MOVE_WEIGHT] = "How likely it is, among the moves that could come next.",
    [F_MOVE_EDGE] = "The weapon must have a part with this edge.",
    [F_MOVE_ATTACK] = "Added to the attack roll.",
    [F_MOVE_SHARE] = "Of a plain blow's damage.",
    [F_MOVE_WORDS] = "{cut|cuts} at $N with the $u. $N is the target, $t the weapon, $u its part.",
};

/* For the fields that mean something else in one kind. */
static const struct {
    KindId kind;
    FieldId field;
    const char *text;
} own_hints[] = {
    {KIND_ABILITY, F_HIDDEN, "Nobody uses it; it is only borne, as a poison is."},
    {KIND_CHARACTER, F_HIDDEN, "It lies in ambush, and players do not see it."},
    {KIND_STANCE, F_DAMAGE, "Of a Medium creature's bare blows."},
    {KIND_ITEM, F_HIDDEN, "Players must search for it."},
    {KIND_CUE, F_LONG_DESC, "What the players are told. F2 gives it the whole screen."},
    {KIND_CUE, F_LOCATION, "If empty, it can happen anywhere."},
};

static const char *hint_of(KindId kind, FieldId field)
{
    for (size_t i = 0; i < COUNT_OF(own_hints); i++) {
        if (own_hints[i].kind == kind && own_hints[i].field == field) {
            return own_hints[i].text;
        }
    }
    return hints[field];
}

static const char *how_to_fill(Arena *arena, FieldId field)
{
    const Field *descriptor = &fields[field];
    if (field_is(field, FIELD_READ_ONLY)) {
        return "";
    }
    if (field_is_picked(field)) {
        return descriptor->type == TYPE_LIST ? "Enter opens the list."
                                             : "Enter or a letter opens the list.";
    }
    if (descriptor->type == TYPE_BOOL) {
        return "Space switches it.";
    }
    if (descriptor->type == TYPE_LIST || descriptor->grammar == GRAMMAR_CLASS_LEVELS ||
        descriptor->grammar == GRAMMAR_BONUSES) {
        return text_format(arena, "Write it like this: %s", field_takes(arena, field));
    }
    bool free_text = descriptor->type <= TYPE_PROSE && !descriptor->grammar;
    if (free_text) {
        return "";
    }
    return text_format(arena, "%s takes %s", descriptor->label, field_takes(arena, field));
}

static const char *arithmetic(Arena *arena, Version version, FieldId field)
{
    if (!version.character) {
        bool estimated = version_is_computed(version, field) && field_is(field, FIELD_ESTIMATED);
        return estimated ? "Worked out from the rest, unless you type a value." : NULL;
    }
    const RaceRule *race = version.character->creature.race;
    if (field == F_RACE && race && race->adjustments) {
        return text_format(arena, "%s: %s. Type the scores with that included.", race->name,
                           race->adjustments);
    }
    const char *explanation = explanation_of(arena, version.character, field);
    return explanation && version_is_typed_over(version, field)
               ? text_format(arena, "%s. Ctrl-U returns to the computed value.", explanation)
               : explanation;
}

Run field_page_note(Arena *arena, const FieldPage *page, const Draft *draft)
{
    FieldId field = field_page_field(page);
    if (draft->problems[field]) {
        return (Run){draft->problems[field], TONE_BAD};
    }
    if (draft->plan.clashes[field]) {
        const char *theirs = text_or(version_text(arena, draft->plan.stored, field), "(empty)");
        const char *text =
            text_format(arena, "Saving asks which to keep. Changed elsewhere to: %s", theirs);
        return (Run){text, TONE_BAD};
    }
    const char *worked_out = arithmetic(arena, draft->plan.planned, field);
    if (worked_out) {
        return (Run){worked_out, TONE_CALM};
    }
    const char *how = how_to_fill(arena, field);
    const char *hint = hint_of(draft->change.kind, field);
    return (Run){hint ? text_format(arena, "%s %s", hint, how) : how, TONE_DIM};
}
