#include "report/sql/definition.h"

#include "base/asset.h"
#include "base/file.h"
#include "base/scan.h"
#include "base/suggestion.h"
#include "base/unicode.h"
#include "report/sql/report_chart.h"

#include <string.h>

enum {
    FILE_SIZE_MAX = 1 << 20
};

typedef struct {
    Arena *arena;
    Error *error;
    Definition *definition;
    int line;
    Section section; /* so far; it has no levels until a directive names them */
    Buffer sql;
    bool has_sql; /* more than comments */
} Parser;

static void read_display(Parser *parser, const char *key, const char *value)
{
    static const char *const names[] = {
        [SHOW_HEADING] = "heading", [SHOW_LINE] = "line", [SHOW_TABLE] = "table",
        [SHOW_DETAIL] = "detail",   [SHOW_LINK] = "link", [SHOW_CHART] = "chart",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *level = key;
        /* With several words after it, it is the start of a sentence. */
        if (scan_word(&level, names[i]) && text_split(parser->arena, level, " ").count <= 1) {
            LIST_PUSH(parser->arena, &parser->section.displays,
                      (Display){(Showing)i, text_trim(parser->arena, level), value, parser->line});
        }
    }
}

static bool check_displays(Parser *parser, Section *section)
{
    const char *innermost = section->levels.items[section->levels.count - 1];
    int tables = 0;
    for (size_t i = 0; i < section->displays.count; i++) {
        Display *display = &section->displays.items[i];
        display->level = text_or(display->level, innermost);
        bool is_table = display->showing == SHOW_TABLE;
        if (!text_list_has(section->levels, display->level)) {
            error_set(parser->error, ERROR_REFUSED, "this query has no level \"%s\", only %s",
                      display->level, text_join(parser->arena, section->levels, ", "));
        } else if (is_table && (++tables > 1 || !text_equal(display->level, innermost))) {
            error_set(parser->error, ERROR_REFUSED, "a query has one table, of its last level (%s)",
                      innermost);
        } else if (is_table && text_split(parser->arena, display->pattern, ",").count == 0) {
            error_set(parser->error, ERROR_REFUSED,
                      "name the table's columns, as in `-- table: name=Item, cost_cp=Cost`");
        } else if (display->showing != SHOW_CHART ||
                   report_chart_check(parser->arena, display->pattern, parser->error)) {
            continue;
        }
        return definition_fail_at(parser->definition, display->line, parser->error);
    }
    return true;
}

/* SQL that no directive announced is a query too, with one level. */
static bool end_section(Parser *parser)
{
    Section *section = &parser->section;
    if (section->levels.count == 0 && !parser->has_sql) {
        return true;
    }
    if (section->levels.count == 0) {
        LIST_PUSH(parser->arena, &section->levels, "rows");
    }
    section->sql = buffer_text(&parser->sql);
    LIST_PUSH(parser->arena, &parser->definition->sections, *section);
    return check_displays(parser, section);
}

static bool begin_section(Parser *parser, const char *value)
{
    Definition *definition = parser->definition;
    if (!end_section(parser)) {
        return false;
    }
    parser->section = (Section){.single = scan_word(&value, "one"), .line = parser->line};
    parser->section.levels = text_split(parser->arena, value, ">");
    parser->sql = (Buffer){.arena = parser->arena};
    bool ok = parser->section.levels.count > 0 ||
              FAIL(parser->error, "name the query's levels, as in `-- query: zones > rooms`");
    for (size_t i = 0; ok && i < definition->sections.count; i++) {
        const char *name = definition->sections.items[i].levels.items[0];
        ok = !text_equal(name, parser->section.levels.items[0]) ||
             FAIL(parser->error, "there is already a query called %s", name);
    }
    return ok || definition_fail_at(definition, parser->line, parser->error);
}

static bool add_parameter(Parser *parser, const char *value)
{
    Definition *definition = parser->definition;
    Parameter parameter = {0};
    bool ok = parameter_declare(parser->arena, value, &parameter, parser->error) &&
              (!parameter_find(definition->parameters, parameter.name) ||
               FAIL(parser->error, "there is already a parameter called %s", parameter.name));
    LIST_PUSH(parser->arena, &definition->parameters, parameter);
    return ok || definition_fail_at(definition, parser->line, parser->error);
}

/* A comment that is none of these is only a comment. */
static bool read_directive(Parser *parser, const char *key, const char *value)
{
    if (text_equal_nocase(key, "parameter")) {
        return add_parameter(parser, value);
    }
    if (text_equal(key, "query")) {
        return begin_section(parser, value);
    }
    if (text_equal_nocase(key, "title")) {
        parser->definition->title = value;
    } else if (text_equal_nocase(key, "about")) {
        parser->definition->about = value;
    } else if (text_equal(key, "players")) {
        parser->definition->has_players_version = text_equal(value, "yes");
    } else if (text_equal_nocase(key, "empty")) {
        parser->section.empty = value;
    } else if (!is_capital(*key)) {
        read_display(parser, key, value);
    }
    return true;
}

static bool read_line(Parser *parser, const char *line)
{
    Arena *arena = parser->arena;
    const char *colon = strchr(line, ':');
    const char *start = line;
    bool is_comment = scan_text(&start, "--");
    bool ok = true;
    if (text_starts_with(line, "--") && colon) {
        ok = read_directive(parser, text_trim(arena, text_slice(arena, start, colon)),
                            text_trim(arena, colon + 1));
    } else if (!is_comment) {
        parser->has_sql |= !scan_end(&start);
        buffer_add(&parser->sql, line);
    }
    buffer_add(&parser->sql, "\n");
    return ok;
}

static bool parse(Arena *arena, const char *path, const char *text, Definition *definition,
                  Error *error)
{
    const char *name = file_name(path);
    definition->name = text_slice(arena, name, name + strcspn(name, "."));
    definition->title = definition->name;
    Parser parser = {arena, error, definition, .section = {.line = 1}, .sql = {.arena = arena}};
    for (const char *at = text; *at; at += *at == '\n') {
        const char *end = at + strcspn(at, "\n");
        parser.line++;
        if (!read_line(&parser, text_slice(arena, at, end))) {
            return false;
        }
        at = end;
    }
    if (!end_section(&parser)) {
        return false;
    }
    for (size_t i = 0; i < definition->sections.count; i++) {
        parameters_add_used(arena, definition->sections.items[i].sql, &definition->parameters);
    }
    return definition->sections.count > 0 || FAIL(error, "%s holds no query", path);
}

bool definition_fail_at(const Definition *definition, int line, Error *error)
{
    return FAIL_WITHIN(error, "%s, line %d", text_or(definition->path, definition->name), line);
}

bool definition_load(Arena *arena, const char *path, Definition *definition, Error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Buffer content = {.arena = arena};
    if (!file_read(path, FILE_SIZE_MAX, &content, error)) {
        return false;
    }
    const char *text = buffer_text(&content);
    if (strlen(text) != content.length || !unicode_is_valid(text, content.length)) {
        return FAIL(error, "%s is not UTF-8 text; save it as that", path);
    }
    text += text_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    text = text_replace(arena, text_replace(arena, text, "\r\n", "\n"), "\r", "\n");
    *definition = (Definition){.path = text_copy(arena, path)};
    return parse(arena, path, text, definition, error);
}

Definitions definitions_all(Arena *arena)
{
    Definitions definitions = {0};
    for (int i = 0; asset_at("reports/", i); i++) {
        const Asset *file = asset_at("reports/", i);
        Definition definition = {0};
        if (parse(arena, file->path, file->text, &definition, &(Error){0})) {
            LIST_PUSH(arena, &definitions, definition);
        }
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
