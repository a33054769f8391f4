#include "report/definition.h"

#include "base/asset.h"
#include "base/file.h"
#include "base/scan.h"
#include "base/suggestion.h"

#include <string.h>

static void read_display(Arena *arena, const char *key, const char *value, Section *section)
{
    static const char *const names[] = {
        [SHOW_HEADING] = "heading", [SHOW_LINE] = "line", [SHOW_TABLE] = "table",
        [SHOW_DETAIL] = "detail",   [SHOW_LINK] = "link",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *level = key;
        if (scan_word(&level, names[i])) {
            LIST_PUSH(arena, &section->displays,
                      (Display){(Showing)i, text_trim(arena, level), value});
        }
    }
}

/* A comment that is none of these is only a comment. */
static void read_directive(Arena *arena, const char *key, const char *value, Definition *definition)
{
    Section *section = definition->sections.count
                           ? &definition->sections.items[definition->sections.count - 1]
                           : NULL;
    if (text_equal(key, "title")) {
        definition->title = value;
    } else if (text_equal(key, "about")) {
        definition->about = value;
    } else if (text_equal(key, "parameter")) {
        LIST_PUSH(arena, &definition->parameters, value);
    } else if (text_equal(key, "query")) {
        Section next = {.single = scan_word(&value, "one"), .sql = ""};
        next.levels = text_split(arena, value, ">");
        LIST_PUSH(arena, &definition->sections, next);
    } else if (section && text_equal(key, "empty")) {
        section->empty = value;
    } else if (section) {
        read_display(arena, key, value, section);
    }
}

static Definition parse(Arena *arena, const Asset *file)
{
    const char *name = file_name(file->path);
    Definition definition = {.name = text_slice(arena, name, name + strcspn(name, "."))};
    for (const char *at = file->text; *at; at += strspn(at, "\n")) {
        const char *line = text_slice(arena, at, at + strcspn(at, "\n"));
        const char *colon = strchr(line, ':');
        at += strlen(line);
        if (text_starts_with(line, "-- ") && colon) {
            read_directive(arena, text_slice(arena, line + strlen("-- "), colon),
                           text_trim(arena, colon + 1), &definition);
        } else if (definition.sections.count > 0) {
            Section *section = &definition.sections.items[definition.sections.count - 1];
            section->sql = text_format(arena, "%s%s\n", section->sql, line);
        }
    }
    return definition;
}

Definitions definitions_all(Arena *arena)
{
    Definitions definitions = {0};
    for (int i = 0; asset_at("reports/", i); i++) {
        LIST_PUSH(arena, &definitions, parse(arena, asset_at("reports/", i)));
    }
    return definitions;
}

bool definition_find(Arena *arena, const char *name, TextList others, Definition *definition,
                     Error *error)
{
    Definitions all = definitions_all(arena);
    Suggestion suggestion = suggestion_begin(arena, name);
    for (size_t i = 0; i < all.count; i++) {
        if (text_equal_nocase(all.items[i].name, name)) {
            *definition = all.items[i];
            return true;
        }
        suggestion_consider(&suggestion, all.items[i].name);
    }
    for (size_t i = 0; i < others.count; i++) {
        suggestion_consider(&suggestion, others.items[i]);
    }
    return FAIL_AS(ERROR_USAGE, error, "there is no report \"%s\"%s", name,
                   text_or(suggestion_text(&suggestion), "; `gmkit report` lists them"));
}
