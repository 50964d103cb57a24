#include "report/output.h"
#include "base/files.h"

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
    return (file && (is_stdout ? fflush(file) : fclose(file)) == 0 && written) ||
           file_error(error, "write", path);
}
