#include "supervise/scratch.h"

#include "base/files.h"

#include <sys/stat.h>
#include <unistd.h>

#define PREFIX "clconform-scratch-"
/* Made once the directory is locked, so that a run that is just starting never looks abandoned. */
#define MARKER "locked"

/* Intel's compiler puts the working directory among its options, between double quotes. */
const char *scratch_parent(void)
{
    return strchr(g_get_tmp_dir(), '"') ? "/tmp" : g_get_tmp_dir();
}

static void remove_abandoned(void)
{
    g_autoptr(GDir) temporary = g_dir_open(scratch_parent(), 0, NULL);
    for (const char *name; temporary && (name = g_dir_read_name(temporary));) {
        if (!g_str_has_prefix(name, PREFIX))
            continue;
        g_autofree char *path = g_build_filename(scratch_parent(), name, NULL);
        g_autofree char *marker = g_build_filename(path, MARKER, NULL);
        int lock = path_is_directory(marker) ? directory_lock(path) : -1;
        if (lock >= 0) {
            path_remove(path);
            close(lock);
        }
    }
}

bool scratch_create(Scratch *scratch, GError **error)
{
    remove_abandoned();
    g_autofree char *path = g_build_filename(scratch_parent(), PREFIX "XXXXXX", NULL);
    if (!g_mkdtemp(path))
        return file_error(error, "create a scratch directory in", scratch_parent());
    *scratch = (Scratch){g_canonicalize_filename(path, NULL), directory_lock(path)};
    if (scratch->lock >= 0)
        mkdirat(scratch->lock, MARKER, 0700);
    return true;
}

void scratch_remove(Scratch *scratch)
{
    path_remove(scratch->path);
    g_free(scratch->path);
    if (scratch->lock >= 0)
        close(scratch->lock);
}
