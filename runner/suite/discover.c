#include "suite/discover.h"

#include "base/files.h"
#include "base/limits.h"
#include "suite/layout.h"
#include "suite/manifest.h"
#include "suite/piglit.h"

#include <errno.h>
#include <sys/stat.h>

typedef struct {
    GPtrArray *catalog;
    GHashTable *visited; /* "device:inode", so that links lead nowhere twice */
    GQueue links;        /* followed last, so a case is named after its real directory */
    bool descends;       /* a file stands for its own case only */
    CaseKind kind;
} Search;

static void add_broken(Search *search, const char *path, const char *file, const char *problem)
{
    catalog_add(search->catalog, search->kind, path)->error =
        g_strdup_printf("%s: %s", file, problem);
}

static bool is_like_manifest(const char *name)
{
    return g_ascii_strncasecmp(name, "case.y", strlen("case.y")) == 0;
}

static bool add_if_misnamed(Search *search, const char *path, const GPtrArray *names,
                            bool (*is_suspect)(const char *))
{
    for (guint i = 0; i < names->len; i++) {
        if (is_suspect(names->pdata[i])) {
            g_autofree char *file = g_build_filename(path, names->pdata[i], NULL);
            add_broken(search, path, file, "a manifest must be named " MANIFEST_NAME);
            return true;
        }
    }
    return false;
}

static bool has_child(const char *directory, const char *name)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Returns whether the directory is a case, sound or not. */
static bool add_if_case(Search *search, const char *path, const GPtrArray *names, bool in_case)
{
    if (text_list_contains(names, MANIFEST_NAME)) {
        catalog_add(search->catalog, CASE_DIRECTORY, path);
        return true;
    }
    if (add_if_misnamed(search, path, names, is_like_manifest))
        return true;
    g_autoptr(GPtrArray) kernels = manifest_kernel_files(path);
    if (kernels->len == 1 && has_child(path, "expected/stdout.txt")) {
        if (!add_if_misnamed(search, path, names, path_is_yaml))
            catalog_add(search->catalog, CASE_DIRECTORY, path);
        return true;
    }
    /* Inside a case, kernels are its own unless they have goldens of theirs. */
    if (kernels->len > 0 && (!in_case || has_child(path, "expected"))) {
        g_autofree char *file = g_build_filename(path, kernels->pdata[0], NULL);
        add_broken(search, path, file,
                   "this kernel belongs to no case: its directory needs a " MANIFEST_NAME
                   " ('clconform new' writes one), or a single .cl file and expected/stdout.txt");
    }
    return false;
}

/* A case whose kernel is in fixtures/ leaves no stray .cl file to give away its lost manifest. */
static void add_if_remains_of_case(Search *search, const char *path, const GPtrArray *names)
{
    if (layout_case_name(path) && !has_child(path, "cases") &&
        !add_if_misnamed(search, path, names, path_is_yaml) && has_child(path, "expected"))
        add_broken(search, path, path,
                   "these goldens belong to no case: there is no " MANIFEST_NAME);
}

static void search_directory(Search *search, const char *path, guint depth, bool in_case);

static void search_child(Search *search, const char *parent, const char *name, guint depth,
                         bool in_case)
{
    bool is_expected = g_str_equal(name, "expected");
    bool is_shared = (is_expected || g_str_equal(name, "fixtures")) && has_child(parent, "cases");
    if (*name == '.' || is_shared || (in_case && is_expected))
        return;
    g_autofree char *path = g_build_filename(parent, name, NULL);
    struct stat status;
    if (lstat(path, &status) != 0)
        add_broken(search, path, path, g_strerror(errno));
    else if (S_ISDIR(status.st_mode))
        search_directory(search, path, depth + 1, in_case);
    else if (search->kind == CASE_PIGLIT && piglit_is_test_name(name))
        catalog_add(search->catalog, CASE_PIGLIT, path);
    else if (S_ISLNK(status.st_mode) && !in_case && stat(path, &status) != 0 && errno != ELOOP)
        add_broken(search, path, path,
                   errno == ENOENT ? "this link leads nowhere" : g_strerror(errno));
    else if (!in_case && S_ISDIR(status.st_mode))
        g_queue_push_tail(&search->links, g_steal_pointer(&path));
}

static bool is_first_visit(Search *search, const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 ||
           g_hash_table_add(search->visited, g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev,
                                                             (uintmax_t)status.st_ino));
}

static void search_directory(Search *search, const char *path, guint depth, bool in_case)
{
    if (!is_first_visit(search, path))
        return;
    g_autoptr(GPtrArray) names = directory_list(path);
    if (!names || depth > LIMIT_NESTING) {
        add_broken(search, path, path,
                   names ? "nested deeper than the limit of " G_STRINGIFY(LIMIT_NESTING)
                         : g_strerror(errno));
        return;
    }
    guint found_before = search->catalog->len + search->links.length;
    bool wants_directories = search->kind == CASE_DIRECTORY;
    in_case |= wants_directories && add_if_case(search, path, names, in_case);
    for (guint i = 0; search->descends && i < names->len; i++)
        search_child(search, path, names->pdata[i], depth, in_case);
    if (wants_directories && search->descends && !in_case &&
        search->catalog->len + search->links.length == found_before)
        add_if_remains_of_case(search, path, names);
}

/* A link back up the tree is a loop, and must not pull in the cases beside `start`. */
static bool leads_above(const char *link, const char *start)
{
    g_autofree char *target = realpath(link, NULL);
    g_autofree char *real_start = realpath(start, NULL);
    return !target || !real_start || g_str_equal(target, "/") ||
           (g_str_has_prefix(real_start, target) && real_start[strlen(target)] == '/');
}

/* The path as the user spelt it, unless its links change what ".." means or hide its cases/. */
static char *make_absolute(const char *path, const char *real)
{
    g_autofree char *spelt = g_canonicalize_filename(path, NULL);
    g_autofree char *spelt_real = realpath(spelt, NULL);
    bool hides_suite =
        layout_case_name(real) && !layout_case_name(spelt) && !g_str_has_suffix(spelt, "/cases");
    return g_strdup(g_strcmp0(spelt_real, real) == 0 && !hides_suite ? spelt : real);
}

static bool discover(GPtrArray *catalog, CaseKind kind, const char *path, GError **error)
{
    g_autofree char *real = realpath(path, NULL);
    if (!real) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: %s", path, g_strerror(errno));
        return false;
    }
    g_autofree char *absolute = make_absolute(path, real);
    bool is_directory = path_is_directory(absolute);
    if (kind == CASE_PIGLIT && !is_directory) {
        if (piglit_is_test_name(absolute))
            catalog_add(catalog, kind, absolute);
        return true;
    }
    g_autofree char *start = is_directory ? g_strdup(absolute) : g_path_get_dirname(absolute);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {catalog, visited, G_QUEUE_INIT, is_directory, kind};
    search_directory(&search, start, 0, false);
    for (char *link; (link = g_queue_pop_head(&search.links)); g_free(link))
        if (!leads_above(link, start))
            search_directory(&search, link, 0, false);
    return true;
}

bool discover_cases(GPtrArray *catalog, const char *path, GError **error)
{
    return discover(catalog, CASE_DIRECTORY, path, error);
}

bool discover_piglit_files(GPtrArray *catalog, const char *path, GError **error)
{
    return discover(catalog, CASE_PIGLIT, path, error);
}
