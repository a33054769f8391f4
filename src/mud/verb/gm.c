/* The GM's commands. Those that write are steps like any other of the GM's. */
#include "mud/verb/verbs.h"

#include "base/scan.h"
#include "game/generate/catalogue.h"
#include "model/reference.h"
#include "model/store.h"
#include "mud/turn/passage.h"
#include "mud/upkeep.h"

/* The players learn of it as they would of an edit in the forms. */
static bool publish(Mud *mud)
{
    mud->is_stale = true;
    return mud_catch_up(mud);
}

static bool report(Turn *turn, const char *heading)
{
    const Game *game = &turn->mud->game;
    for (size_t i = 0; i < game->events.count; i++) {
        tell_player(turn->player, TONE_DIM, "%s: %s.", heading, game->events.items[i].text);
    }
    return publish(turn->mud);
}

static bool edit(Turn *turn, const Command *command)
{
    return mud_apply(turn->mud, command) && report(turn, "Done");
}

static bool assign(Turn *turn, KindId kind, TextList assigned, Assignments *assignments)
{
    for (size_t i = 0; i < assigned.count; i++) {
        Assignment one;
        if (!assignment_parse(turn->work, kind, assigned.items[i], &one)) {
            return false;
        }
        assignments_set(turn->arena, assignments, one.field, one.text);
    }
    return true;
}

/* A location, or failing that where a character is. The refusal is the one for a location. */
static bool find_destination(Turn *turn, const char *name, int64_t *room)
{
    if (reference_find_id(turn->work, KIND_LOCATION, name, room)) {
        return true;
    }
    Work quietly = *turn->work;
    int64_t character = 0;
    quietly.error = &(Error){0};
    bool is_character = reference_find_id(&quietly, KIND_CHARACTER, name, &character);
    *room = is_character ? census_room(&turn->mud->census, character) : 0;
    return *room != 0;
}

bool verb_goto(Turn *turn)
{
    Command step = {.type = COMMAND_STEP};
    const char *name = text_join(turn->arena, words_unquoted(turn->arena, turn->words), " ");
    if (!find_destination(turn, name, &step.destination)) {
        return false;
    }
    if (step.destination == turn->place.id) {
        return REFUSE(turn, "you are there already");
    }
    LIST_PUSH(turn->arena, &step.characters, being_reference(turn->self));
    return mud_apply(turn->mud, &step) && publish(turn->mud);
}

/* "goblin", "monster goblin" or "gear torch". Without a kind, a monster comes before gear. */
static bool find_template(Turn *turn, const char *name, Command *spawn)
{
    const char *rest = NULL;
    const char *first = words_first(turn->arena, name, &rest);
    if (*rest && (text_equal(first, "monster") || text_equal(first, "gear"))) {
        spawn->kind = text_equal(first, "gear") ? KIND_GEAR : KIND_MONSTER;
        return spawn->kind == KIND_GEAR
                   ? gear_find_with_plus(turn->work, rest, &spawn->id, &spawn->assignments)
                   : reference_find_id(turn->work, spawn->kind, rest, &spawn->id);
    }
    spawn->kind = KIND_MONSTER;
    if (reference_find_id(turn->work, KIND_MONSTER, name, &spawn->id)) {
        return true;
    }
    Work quietly = *turn->work;
    quietly.error = &(Error){0};
    spawn->kind = KIND_GEAR;
    return gear_find_with_plus(&quietly, name, &spawn->id, &spawn->assignments);
}

/* Monsters are a new encounter group, and so hostile, unless the GM says otherwise. */
bool verb_spawn(Turn *turn)
{
    Command spawn = {.type = COMMAND_SPAWN, .count = 1};
    TextList assigned;
    const char *name = words_split_assignments(turn->arena, turn->words, &assigned);
    const char *after = name;
    int64_t group = 0;
    if (scan_count(&after, &spawn.count) && *after == ' ') {
        name = after + 1;
    }
    if (!find_template(turn, name, &spawn) || !encounter_next_group(turn->work, &group)) {
        return false;
    }
    bool is_gear = spawn.kind == KIND_GEAR;
    if (!assign(turn, is_gear ? KIND_ITEM : KIND_CHARACTER, assigned, &spawn.assignments)) {
        return false;
    }
    FieldId place = is_gear ? F_LOCATION : F_WHEREABOUTS;
    if (!assignments_get(spawn.assignments, place) &&
        !assignments_get(spawn.assignments, F_HOLDER) &&
        !assignments_get(spawn.assignments, F_CONTAINER)) {
        assignments_set(turn->arena, &spawn.assignments, place,
                        assignment_of_id(turn->arena, turn->place.id));
    }
    if (!is_gear && !assignments_get(spawn.assignments, F_GROUP)) {
        assignments_set(turn->arena, &spawn.assignments, F_GROUP,
                        encounter_group_text(turn->arena, group));
    }
    return edit(turn, &spawn);
}

/* As the command line would, but a name without a kind is a character's. */
static bool find_anywhere(Turn *turn, const char *subject, Command *set)
{
    const char *reference = NULL;
    const char *kind = words_first(turn->arena, subject, &reference);
    if (!kind_find(turn->arena, kind, &set->kind, &(Error){0})) {
        set->kind = KIND_CHARACTER;
        reference = subject;
    }
    if (set->kind == KIND_CAMPAIGN) {
        set->id = CAMPAIGN_ID;
        return true;
    }
    return reference_find_id(turn->work, set->kind, reference, &set->id);
}

/* What is at hand comes first. */
static bool find_subject(Turn *turn, const char *subject, Command *set)
{
    if (!*subject || text_equal_nocase(subject, "here") || text_equal_nocase(subject, "room")) {
        *set = (Command){.kind = KIND_LOCATION, .id = turn->place.id};
        return true;
    }
    const Way *way = way_called(turn->mud, subject);
    if (way) {
        Passage exit = {0};
        bool found = passage_toward(turn, way, &exit);
        *set = (Command){.kind = KIND_EXIT, .id = exit.id};
        return found;
    }
    const Being *being = turn_being(turn, subject);
    if (being) {
        *set = (Command){.kind = KIND_CHARACTER, .id = being->id};
        return true;
    }
    Things things;
    if (turn_things_at_hand(turn, subject, &things) && things.count > 0) {
        *set = (Command){.kind = KIND_ITEM, .id = things.items[0].id};
        return true;
    }
    return find_anywhere(turn, subject, set);
}

bool verb_set(Turn *turn)
{
    Command set = {0};
    TextList assigned;
    const char *subject = words_split_assignments(turn->arena, turn->words, &assigned);
    if (assigned.count == 0) {
        return REFUSE(turn, "say what to set, as FIELD=VALUE");
    }
    if (!find_subject(turn, subject, &set) || !assign(turn, set.kind, assigned, &set.assignments)) {
        return false;
    }
    set.type = COMMAND_SET;
    return edit(turn, &set);
}

bool verb_dig(Turn *turn)
{
    Command link = {.type = COMMAND_LINK, .id = turn->place.id};
    TextList assigned;
    const char *subject = words_split_assignments(turn->arena, turn->words, &assigned);
    const Way *way = way_named(turn->mud, words_first(turn->arena, subject, &link.dig));
    if (!way || !*link.dig || !link.id) {
        return REFUSE(turn, "from a room, try: dig DIRECTION NAME");
    }
    link.direction = way->id;
    return assign(turn, KIND_EXIT, assigned, &link.assignments) && edit(turn, &link);
}

static bool find_character(Turn *turn, const char *name, int64_t *id)
{
    const Being *here = turn_being(turn, name);
    *id = here ? here->id : 0;
    return here || reference_find_id(turn->work, KIND_CHARACTER, name, id);
}

bool verb_revive(Turn *turn)
{
    Deed deed = {.type = DEED_REVIVE};
    return find_character(turn, turn->words, &deed.who) &&
           edit(turn, &(Command){.type = COMMAND_DEED, .deed = &deed});
}

bool verb_as(Turn *turn)
{
    Turn theirs = *turn;
    int64_t id = 0;
    const char *words = NULL;
    if (!find_character(turn, words_first(turn->arena, turn->words, &words), &id) ||
        !place_load_around(turn->mud, id, &theirs.place)) {
        return false;
    }
    theirs.self = place_being(&theirs.place, id);
    if (!theirs.self || theirs.self->player || !*words) {
        return REFUSE(turn, "try: as NPC WORDS");
    }
    bool is_emote = *words == ':' || scan_word(&words, "emote");
    words += *words == ':';
    scan_word(&words, "say");
    theirs.words = text_trim(turn->arena, words);
    if (theirs.place.id != turn->place.id) {
        tell_player(turn->player, TONE_DIM, "%s does so, at %s.", theirs.self->name,
                    theirs.place.name);
    }
    return is_emote ? verb_emote(&theirs) : verb_say(&theirs);
}

static bool set_paused(Turn *turn, bool is_paused)
{
    turn->mud->is_paused = is_paused;
    for (Player *player = turn->mud->players; player; player = player->next) {
        tell_player(player, TONE_NOTICE,
                    is_paused ? "The GM pauses the game." : "The game goes on.");
    }
    return true;
}

bool verb_pause(Turn *turn)
{
    return set_paused(turn, !turn->mud->is_paused);
}

bool verb_resume(Turn *turn)
{
    return set_paused(turn, false);
}

bool verb_undo(Turn *turn)
{
    return mud_apply(turn->mud, &(Command){.type = COMMAND_UNDO}) && report(turn, "Undid");
}

bool verb_redo(Turn *turn)
{
    return mud_apply(turn->mud, &(Command){.type = COMMAND_REDO}) && report(turn, "Redid");
}
