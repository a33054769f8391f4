#include "base/held_file.h"

#include "base/text.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void hold(HeldFile *file, int descriptor)
{
    held_file_release(file);
    file->descriptor = descriptor;
    file->held = true;
}

bool held_file_write(Arena *arena, HeldFile *file, const char *text)
{
    const char *next = text_format(arena, "%s.new", file->path);
    int descriptor =
        open(next, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return false;
    }
    flock(descriptor, LOCK_EX | LOCK_NB);
    size_t length = strlen(text);
    if (write(descriptor, text, length) != (ssize_t)length || rename(next, file->path) != 0) {
        close(descriptor);
        remove(next);
        return false;
    }
    hold(file, descriptor);
    return true;
}

bool held_file_take(HeldFile *file)
{
    int descriptor = open(file->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor);
        return false;
    }
    hold(file, descriptor);
    return true;
}

void held_file_release(HeldFile *file)
{
    if (file->held) {
        close(file->descriptor);
    }
    file->held = false;
}

void held_file_delete(HeldFile *file)
{
    if (file->held) {
        remove(file->path);
    }
    held_file_release(file);
}
