#include "protocol/capture.h"

#include "base/limits.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

int capture_open(gsize limit)
{
    int memory = memfd_create("clconform", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (memory < 0)
        return -1;
    int fd = -1;
    if (ftruncate(memory, (off_t)(limit + MIB)) == 0 &&
        fcntl(memory, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK) == 0) {
        /* Only a descriptor from open() keeps writes by several threads from overlapping. */
        g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", memory);
        fd = open(path, O_RDWR | O_CLOEXEC);
    }
    close(memory);
    return fd;
}

GString *capture_take(int fd)
{
    off_t length = lseek(fd, 0, SEEK_CUR);
    GString *text = g_string_new(NULL);
    if (length <= 0)
        return text;
    g_string_set_size(text, length);
    gssize got = pread(fd, text->str, length, 0);
    lseek(fd, 0, SEEK_SET);
    fallocate(fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, length);
    return g_string_truncate(text, MAX(got, 0));
}
