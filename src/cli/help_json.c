#include "cli/help_json.h"

#include "cli/choices.h"
#include "cli/subcommands.h"

static json_t *json_of_options(Arena *arena, const Option *options)
{
    json_t *array = json_array();
    for (const Option *option = options; option && option->name; option++) {
        json_t *json = json_object();
        json_object_set_new(json, "name", json_of_text(arena, option->name));
        json_object_set_new(json, "value", json_of_text(arena, option->value));
        json_object_set_new(json, "help", json_of_text(arena, option->help));
        json_object_set_new(json, "choices",
                            json_of_texts(arena, choices_of_option(arena, option)));
        json_array_append_new(array, json);
    }
    return array;
}

json_t *json_of_command(Arena *arena, const Subcommand *command)
{
    json_t *json = json_object();
    json_object_set_new(json, "name", json_of_text(arena, command->name));
    json_object_set_new(json, "usage", json_of_text(arena, command->usage));
    json_object_set_new(json, "summary", json_of_text(arena, command->summary));
    json_object_set_new(json, "details", json_of_text(arena, command->details));
    json_object_set_new(json, "example", json_of_text(arena, command->example));
    json_object_set_new(json, "options", json_of_options(arena, command->options));
    json_object_set_new(json, "choices", json_of_texts(arena, choices_of_command(arena, command)));
    json_object_set_new(json, "choices_place", json_integer(command->choices_place));
    return json;
}

json_t *json_of_command_table(Arena *arena)
{
    json_t *commands = json_array();
    for (size_t i = 0; subcommands[i]; i++) {
        json_array_append_new(commands, json_of_command(arena, subcommands[i]));
    }
    return json_pack("{sssoso}", "version", GMKIT_VERSION, "options",
                     json_of_options(arena, global_options), "commands", commands);
}
