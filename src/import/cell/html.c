#include "import/cell/html.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "import/file/charset.h"

#include <stdlib.h>
#include <string.h>

enum {
    NAME_MAX_BYTES = 12,
    NO_BREAK_SPACE = 0xA0,
};

static const char *const hidden_tags[] = {"script", "style", "head", "title", NULL};
static const char *const cell_tags[] = {"td", "th", NULL};
static const char *const block_tags[] = {
    "p",  "br", "div", "h1", "h2", "h3",    "h4",  "h5",         "h6",      "hr",      "li", "ul",
    "ol", "dl", "dt",  "dd", "tr", "table", "pre", "blockquote", "section", "caption", NULL};
static const char *const inline_tags[] = {
    "a",     "b",     "i",     "u",    "s",        "em",   "strong", "span",  "font",
    "sup",   "sub",   "img",   "link", "meta",     "html", "body",   "small", "big",
    "thead", "tbody", "tfoot", "code", "abbr",     "cite", "col",    "nobr",  "center",
    "del",   "ins",   "mark",  "wbr",  "colgroup", NULL};

/* The names of Latin-1, from U+00A0 on, and then the punctuation that prose uses. */
static const char latin_names[] =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc uuml yacute thorn yuml ";
static const struct {
    const char *name;
    int32_t code_point;
} other_entities[] = {
    {"amp", '&'},       {"lt", '<'},        {"gt", '>'},        {"quot", '"'},
    {"apos", '\''},     {"ndash", 0x2013},  {"mdash", 0x2014},  {"minus", 0x2212},
    {"lsquo", 0x2018},  {"rsquo", 0x2019},  {"ldquo", 0x201C},  {"rdquo", 0x201D},
    {"hellip", 0x2026}, {"bull", 0x2022},   {"dagger", 0x2020}, {"oelig", 0x153},
    {"OElig", 0x152},   {"trade", 0x2122},  {"euro", 0x20AC},   {"le", 0x2264},
    {"ge", 0x2265},     {"frac13", 0x2153}, {"thinsp", ' '},    {"ensp", ' '},
    {"emsp", ' '},
};

typedef struct {
    Buffer text;
    char gap;      /* the space or line break that the next word needs before it, or 0 */
    bool unclosed; /* a search for an end has failed, and later ones are not worth their time */
} Page;

/* Copies the letters and digits at the cursor, as many as a name can have. */
static const char *take_name(const char *at, char name[NAME_MAX_BYTES + 1])
{
    size_t length = 0;
    while (length < NAME_MAX_BYTES && (is_letter(*at) || is_digit(*at))) {
        name[length++] = *at++;
    }
    name[length] = '\0';
    return at;
}

static int32_t named_entity(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(other_entities); i++) {
        if (text_equal(other_entities[i].name, name)) {
            return other_entities[i].code_point;
        }
    }
    size_t length = strlen(name);
    int32_t code_point = NO_BREAK_SPACE;
    for (const char *at = latin_names; *at; at = strchr(at, ' ') + 1, code_point++) {
        if (strncmp(at, name, length) == 0 && at[length] == ' ') {
            return code_point;
        }
    }
    return 0;
}

static int32_t numbered_entity(const char *name)
{
    bool is_hex = to_lower(*name) == 'x';
    char *end = NULL;
    long number = strtol(name + is_hex, &end, is_hex ? 16 : 10);
    /* Browsers read these control codes as Windows-1252 does, so &#150; is a dash. */
    if (number >= 0x80 && number < NO_BREAK_SPACE) {
        number = charset_decode(CHARSET_WINDOWS_1252, &(char){(char)number}, 1).code_point;
    }
    bool is_control = (number < ' ' && number != '\n' && number != '\t') || number == 0x7F;
    bool is_surrogate = number >= 0xD800 && number <= 0xDFFF;
    return !*end && !is_control && !is_surrogate && number <= 0x10FFFF ? (int32_t)number : 0;
}

static void close_gap(Page *page)
{
    if (page->gap && page->text.length > 0) {
        buffer_add_bytes(&page->text, &page->gap, 1);
    }
    page->gap = 0;
}

static void open_gap(Page *page, char gap)
{
    if (page->gap != '\n') {
        page->gap = gap;
    }
}

static bool scan_entity(const char **at, Page *page)
{
    char name[NAME_MAX_BYTES + 1];
    bool numbered = (*at)[1] == '#';
    const char *end = take_name(*at + 1 + numbered, name);
    if (*end != ';') {
        return false;
    }
    int32_t code_point = numbered ? numbered_entity(name) : named_entity(name);
    if (code_point == 0) {
        return false;
    }
    if (code_point == NO_BREAK_SPACE || code_point == ' ') {
        open_gap(page, ' ');
    } else {
        close_gap(page);
        unicode_encode(&page->text, code_point);
    }
    *at = end + 1;
    return true;
}

/* Past the closing tag, or NULL. */
static const char *after_element(const char *at, const char *name)
{
    while ((at = strstr(at, "</")) != NULL) {
        at += strlen("</");
        if (scan_word(&at, name) && scan_text(&at, ">")) {
            return at;
        }
    }
    return NULL;
}

/* The ">" of a tag whose name ends here, or NULL. Attributes have values, so "a <b and c> d" is no
 * tag. */
static const char *tag_end(const char *at)
{
    size_t length = strcspn(at, "<>");
    bool is_bare = strspn(at, " /\n") == length;
    bool has_attributes = is_space(*at) && memchr(at, '=', length);
    return at[length] == '>' && (is_bare || has_attributes) ? at + length : NULL;
}

/* What is never closed, such as the "<title>" of a form letter, is text and hides nothing. */
static bool skip_hidden(const char **at, Page *page, const char *end)
{
    page->unclosed = !end;
    *at = end ? end : *at;
    return end != NULL;
}

static bool scan_tag(const char **at, Page *page)
{
    char name[NAME_MAX_BYTES + 1];
    bool closes = (*at)[1] == '/';
    const char *end = tag_end(take_name(*at + 1 + closes, name));
    if (!end) {
        return false;
    }
    if (text_index(hidden_tags, name) >= 0) {
        return skip_hidden(at, page, page->unclosed ? NULL : after_element(end, name));
    }
    if (text_index(block_tags, name) >= 0) {
        open_gap(page, '\n');
    } else if (text_index(cell_tags, name) >= 0) {
        open_gap(page, ' ');
    } else if (text_index(inline_tags, name) < 0) {
        return false;
    }
    *at = end + 1;
    return true;
}

static bool scan_comment(const char **at, Page *page)
{
    bool is_comment = text_starts_with(*at, "<!--");
    const char *next = *at;
    if (!is_comment && !scan_text(&next, "<!doctype")) {
        return false;
    }
    const char *closer = is_comment ? "-->" : ">";
    const char *end = page->unclosed ? NULL : strstr(*at, closer);
    return skip_hidden(at, page, end ? end + strlen(closer) : NULL);
}

static bool scan_markup(const char **at, Page *page)
{
    if (**at == '<') {
        return scan_comment(at, page) || scan_tag(at, page);
    }
    return **at == '&' && scan_entity(at, page);
}

const char *html_to_text(Arena *arena, const char *html)
{
    Page page = {.text = {.arena = arena}};
    bool had_markup = false;
    for (const char *at = html; *at;) {
        if (scan_markup(&at, &page)) {
            had_markup = true;
        } else if (is_space(*at)) {
            open_gap(&page, *at++ == '\n' ? '\n' : ' ');
        } else {
            size_t length = 1 + strcspn(at + 1, "<& \t\r\n");
            close_gap(&page);
            buffer_add_bytes(&page.text, at, length);
            at += length;
        }
    }
    return had_markup ? buffer_text(&page.text) : html;
}
