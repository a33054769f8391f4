/* Stands in for libFuzzer in an ordinary build: gives the target each file that is named. */
#include "harness.h"

#include "base/file.h"

#include <stdio.h>

enum {
    INPUT_BYTES_MAX = 1 << 20
};

int main(int count, char **paths)
{
    LLVMFuzzerInitialize(&count, &paths);
    for (int i = 1; i < count; i++) {
        Buffer input = {.arena = lasting_arena()};
        Error error = {0};
        fprintf(stderr, "Running: %s\n", paths[i]);
        if (!file_read(paths[i], INPUT_BYTES_MAX, &input, &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.length);
    }
    return 0;
}
