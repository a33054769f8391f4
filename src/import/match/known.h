/* The records that the campaign had before the import, by every name that a row might know them
 * by. Each can be claimed by one row. It is a temporary table, so that memory stays flat. */
#pragma once

#include "import/importer.h"

bool known_begin(Importer *importer);
bool known_end(Importer *importer);

/* The key of the row's name together with its place, or for a template its source. */
int64_t known_place_key(const Importer *importer, const Row *row);

/* Whether an unclaimed record goes by the key. */
bool known_has(Importer *importer, int64_t key, bool *has);

typedef struct {
    int64_t id;      /* 0 if there is none */
    bool is_current; /* the row can have nothing new to say of it */
} Twin;

/* Claims a record that was made from these very cells. */
bool known_claim_twin(Importer *importer, const Row *row, Twin *twin);

/* Claims the record that would still be exported with the row's stamp; or gives 0. */
bool known_claim_by_stamp(Importer *importer, const Row *row, int64_t *id);

/* The first unclaimed records of a key, starting with those from a file of this name. */
bool known_candidates(Importer *importer, int64_t key, int most, ValueList *ids);

bool known_claim(Importer *importer, int64_t id);
