/* The words and options that choose records, as `list` and `export` share them. */
#pragma once

#include "cli/cli.h"
#include "model/listing/listing.h"

/* For a subcommand's table of options. */
// clang-format off
#define LISTING_OPTIONS                                          \
    {"search", "TEXT", "Only records with all these words"},     \
    {"sort", "FIELD", "Order by this field"},                    \
    {"reverse", NULL, "Highest first"},                          \
    {"limit", "N", "At most this many"}
// clang-format on

/* The filters are the words after the first, which named the kind. */
bool listing_argument_read(Cli *cli, KindId kind, Listing *listing);
