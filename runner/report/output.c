#include "report/output.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

bool output_write(const char *path, const GString *text, GError **error)
{
    bool is_stdout = g_str_equal(path, "-");
    struct stat status;
    if (!is_stdout && (lstat(path, &status) != 0 || S_ISREG(status.st_mode))) {
        g_autofree char *directory = g_path_get_dirname(path);
        g_mkdir_with_parents(directory, 0777);
        return g_file_set_contents(path, text->str, (gssize)text->len, error);
    }
    /* A device, a pipe or a link is written through, never replaced. */
    FILE *file = is_stdout ? stdout : fopen(path, "we");
    bool written = file && fwrite(text->str, 1, text->len, file) == text->len;
    if (file && (is_stdout ? fflush(file) : fclose(file)) == 0 && written)
        return true;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), "cannot write %s: %s", path,
                g_strerror(errno));
    return false;
}
