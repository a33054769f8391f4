#include "import/file/format.h"

#include "base/scan.h"

#include <string.h>

#define SAVE_AS_CSV "open it in your spreadsheet program and save it as CSV"
#define COPY_OUT \
    "copy its table into a spreadsheet and save it as CSV, or copy a stat block as text"
#define UNPACK "unpack it, and import the CSV file inside"
#define TYPE_IN "type its table into a spreadsheet and save it as CSV"
#define CONVERT "convert it to CSV, with a row for each record"

#define STARTS(bytes) (bytes), sizeof(bytes) - 1
#define ZIP STARTS("PK\x03\x04")

typedef struct {
    const char *name;
    const char *advice;
    const char *start;
    size_t start_length;
    const char *holds; /* further on, where several formats start alike */
} Signature;

static const Signature signatures[] = {
    {"an OpenDocument spreadsheet (ods)", SAVE_AS_CSV, ZIP, "opendocument.spreadsheet"},
    {"an OpenDocument text (odt)", COPY_OUT, ZIP, "opendocument.text"},
    {"a Word document (docx)", COPY_OUT, ZIP, "word/"},
    {"an Excel workbook (xlsx)", SAVE_AS_CSV, ZIP, "xl/"},
    {"a Numbers spreadsheet", SAVE_AS_CSV, ZIP, ".iwa"},
    {"an Office file, such as an Excel workbook (xlsx)", SAVE_AS_CSV, ZIP, "[Content_Types]"},
    {"a zip archive", UNPACK "; if it is a spreadsheet (xlsx, ods), save it as CSV", ZIP, NULL},
    {"an old Excel workbook (xls) or another Office file", SAVE_AS_CSV, STARTS("\xD0\xCF\x11\xE0"),
     NULL},
    {"a PDF", COPY_OUT, STARTS("%PDF-"), NULL},
    {"an RTF document", COPY_OUT, STARTS("{\\rtf"), NULL},
    {"an SQLite database", "if it is a campaign, `gmkit export` writes its records as CSV",
     STARTS("SQLite format 3"), NULL},
    {"a gzip archive", UNPACK, STARTS("\x1F\x8B"), NULL},
    {"a bzip2 archive", UNPACK, STARTS("BZh"), "1AY&SY"},
    {"an xz archive", UNPACK, STARTS("\xFD\x37zXZ"), NULL},
    {"a Zstandard archive", UNPACK, STARTS("\x28\xB5\x2F\xFD"), NULL},
    {"a 7z archive", UNPACK, STARTS("7z\xBC\xAF"), NULL},
    {"a RAR archive", UNPACK, STARTS("Rar!\x1A"), NULL},
    {"a PNG image", TYPE_IN, STARTS("\x89PNG"), NULL},
    {"a JPEG image", TYPE_IN, STARTS("\xFF\xD8\xFF"), NULL},
    {"a GIF image", TYPE_IN, STARTS("GIF8"), NULL},
    {"a WebP image", TYPE_IN, STARTS("RIFF"), "WEBP"},
    {"a TIFF image", TYPE_IN, STARTS("II*\0"), NULL},
    {"a TIFF image", TYPE_IN, STARTS("MM\0*"), NULL},
};

static bool refuse(const char *name, const char *advice, Error *error)
{
    return FAIL(error, "this is %s, not CSV or plain text; %s", name, advice);
}

static bool holds(const char *bytes, size_t length, const char *text)
{
    size_t text_length = strlen(text);
    for (size_t at = 0; at + text_length <= length; at++) {
        if (memcmp(bytes + at, text, text_length) == 0) {
            return true;
        }
    }
    return false;
}

bool format_check_signature(const char *head, size_t length, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        const Signature *signature = &signatures[i];
        if (length >= signature->start_length &&
            memcmp(head, signature->start, signature->start_length) == 0 &&
            (!signature->holds || holds(head, length, signature->holds))) {
            return refuse(signature->name, signature->advice, error);
        }
    }
    return true;
}

/* Some control characters do serve in text: as spaces, as separators, or to end a DOS file. */
static bool is_alien(char byte)
{
    return (unsigned char)byte < 0x1A && byte != '\x01' && !is_space(byte);
}

bool format_check_controls(const char *head, size_t length, Error *error)
{
    size_t aliens = 0;
    for (size_t i = 0; i < length; i++) {
        aliens += is_alien(head[i]);
    }
    /* Random bytes hold 8 in 100. One or two in a short text are only damage. */
    bool is_binary = aliens > 2 ? aliens * 50 > length : aliens * 4 > length;
    return !is_binary || refuse("a binary file", "if it is a spreadsheet, save it as CSV", error);
}

static bool starts_with_pair(const char *at, const char *first, const char *second)
{
    return scan_text(&at, first) && scan_text(&at, second);
}

bool format_check_markup(const char *head, Error *error)
{
    static const char *const page_tags[] = {"!doctype html", "html", "head", "meta", "table"};
    for (size_t i = 0; i < COUNT_OF(page_tags); i++) {
        if (starts_with_pair(head, "<", page_tags[i])) {
            return refuse("a web page (HTML)", COPY_OUT, error);
        }
    }
    if (starts_with_pair(head, "<", "?xml")) {
        return refuse("XML", "if it is a spreadsheet, save it as CSV; otherwise " CONVERT, error);
    }
    bool is_json = starts_with_pair(head, "{", "\"") || starts_with_pair(head, "[", "{") ||
                   starts_with_pair(head, "[", "[") || starts_with_pair(head, "[", "\"");
    return !is_json || refuse("JSON", CONVERT, error);
}
