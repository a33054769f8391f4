#include "base/asset.h"

#include "base/text.h"

const Asset *asset_at(const char *prefix, int index)
{
    for (const Asset *asset = embedded_assets; asset->path; asset++) {
        if (text_starts_with(asset->path, prefix) && index-- == 0) {
            return asset;
        }
    }
    return NULL;
}
