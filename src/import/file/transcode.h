/* A file of any encoding as UTF-8, block by block. */
#pragma once

#include "base/error.h"
#include "import/file/charset.h"

enum {
    DOUBT_SIZE = 200
};

/* Text in an open file. */
typedef struct {
    int descriptor;
    int64_t start; /* past any byte order mark */
    Charset charset;
    char doubt[DOUBT_SIZE]; /* what the GM should know about how it was decoded, or "" */
} StoredText;

/* Settles the charset. Unless the text is sound UTF-8 already, its file is then closed, and a
 * temporary copy in UTF-8 takes its place. */
bool transcode(StoredText *text, Error *error);
