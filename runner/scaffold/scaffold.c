#include "scaffold/scaffold.h"

#include "base/files.h"
#include "base/limits.h"
#include "scaffold/draft.h"
#include "source/source_text.h"
#include "suite/layout.h"
#include "suite/manifest.h"

#include <errno.h>
#include <stdio.h>

static const char *fixtures_for(const char *path, Arena *arena)
{
    return layout_fixtures(arena_take(arena, layout_root(path)), arena);
}

static const char *without_include_options(const char *options, Arena *arena)
{
    g_autoptr(GRegex) regex = g_regex_new(INCLUDE_OPTION_PATTERN "\\s*", G_REGEX_RAW, 0, NULL);
    return g_strstrip(
        arena_take(arena, g_regex_replace_literal(regex, options, -1, 0, "", 0, NULL)));
}

/* In the case, every root is merged into the directory that holds the source. */
static void add_roots(Scaffold *scaffold, const char *options)
{
    Arena *arena = scaffold->arena;
    const char *home = arena_take(arena, g_path_get_dirname(scaffold->source.path));
    GPtrArray *directories = includes_option_directories(options, arena);
    g_ptr_array_insert(directories, 0, (char *)home);
    g_ptr_array_add(directories, (char *)fixtures_for(scaffold->source.path, arena));
    g_ptr_array_add(directories, (char *)scaffold->fixtures);
    for (guint i = 0; i < directories->len; i++)
        if (directories->pdata[i])
            includes_add_root(
                &scaffold->includes,
                arena_take(arena, g_canonicalize_filename(directories->pdata[i], NULL)), home);
}

bool scaffold_begin(Scaffold *scaffold, const char *directory, const char *source,
                    const char *options, Arena *arena, Diagnostics *diagnostics)
{
    const char *path = arena_take(arena, g_canonicalize_filename(source, NULL));
    *scaffold = (Scaffold){
        .directory = arena_take(arena, g_canonicalize_filename(directory, NULL)),
        .source = {path, path,
                   arena_take(arena, file_read_text(path, LIMIT_TEXT_BYTES, diagnostics))},
        .options = without_include_options(options, arena),
        .includes = includes_begin(arena, diagnostics),
        .arena = arena,
    };
    const char *manifest = arena_printf(arena, "%s/" MANIFEST_NAME, scaffold->directory);
    if (path_is_taken(manifest))
        diagnose(diagnostics, POSITION_OF_FILE(manifest), "exists already; new never overwrites");
    if (diagnostics->count)
        return false;
    scaffold->fixtures = fixtures_for(scaffold->directory, arena);
    scaffold->includes.options = scaffold->options;
    g_ptr_array_add(scaffold->includes.files, &scaffold->source);
    add_roots(scaffold, options);
    includes_scan(&scaffold->includes, scaffold->source.text);
    return diagnostics->count == 0;
}

const char *scaffold_query_options(const Scaffold *scaffold)
{
    GString *options = g_string_new(NULL);
    for (guint i = 0; i < scaffold->includes.roots->len; i++) {
        const char *path = ((const Included *)scaffold->includes.roots->pdata[i])->path;
        g_string_append_printf(options, strchr(path, '"') ? " -I '%s'" : " -I \"%s\"", path);
    }
    g_string_append_printf(options, " %s", scaffold->options);
    return arena_take(scaffold->arena, g_string_free(options, FALSE));
}

/* The length of the directory, slash included, that holds the places of all the files. It lies
 * above the source's own when a header is reached through "..". */
static gsize common_prefix(const Scaffold *scaffold)
{
    const char *source = scaffold->source.place;
    gsize length = strlen(source);
    for (guint i = 0; i < scaffold->includes.files->len; i++) {
        const char *place = ((const Included *)scaffold->includes.files->pdata[i])->place;
        while (source[length - 1] != '/' || strncmp(source, place, length) != 0)
            length--;
    }
    return length;
}

static bool holds(const char *path, const char *text)
{
    g_auto(Diagnostics) ignored = {0};
    g_autofree char *present = file_read_text(path, LIMIT_TEXT_BYTES, &ignored);
    return g_strcmp0(present, text) == 0;
}

/* Of Included, each with the path to write. Fixtures, and files that are there already, stay out.
 */
static GPtrArray *files_to_write(const Scaffold *scaffold, gsize prefix)
{
    Arena *arena = scaffold->arena;
    GPtrArray *files = arena_list(arena);
    for (guint i = 0; i < scaffold->includes.files->len; i++) {
        const Included *file = scaffold->includes.files->pdata[i];
        const char *name = file->place + prefix;
        Included *copy = arena_alloc(arena, Included, 1);
        *copy = (Included){.path = arena_printf(arena, "%s/%s", scaffold->directory, name),
                           .text = file->text};
        bool is_fixture =
            file != &scaffold->source && scaffold->fixtures &&
            g_str_equal(file->path, arena_printf(arena, "%s/%s", scaffold->fixtures, name));
        if (!holds(copy->path, file->text) && (!is_fixture || path_is_taken(copy->path)))
            g_ptr_array_add(files, copy);
    }
    return files;
}

static bool create_file(const Included *file)
{
    g_autofree char *directory = g_path_get_dirname(file->path);
    FILE *stream = g_mkdir_with_parents(directory, 0777) == 0 ? fopen(file->path, "wxe") : NULL;
    if (!stream)
        return false;
    bool written = fputs(file->text, stream) != EOF;
    if (fclose(stream) == 0 && written)
        return true;
    int error = errno;
    remove(file->path);
    errno = error;
    return false;
}

static const char *create_files(const GPtrArray *files, Arena *arena)
{
    for (guint i = 0; i < files->len; i++) {
        const Included *file = files->pdata[i];
        if (path_is_taken(file->path))
            return arena_printf(arena, "%s exists and differs; new never overwrites", file->path);
    }
    for (guint i = 0; i < files->len; i++) {
        const Included *file = files->pdata[i];
        if (!create_file(file))
            return arena_printf(arena, "cannot write %s: %s", file->path, g_strerror(errno));
        g_autofree char *shortened = paths_shortened(file->path);
        g_autofree char *printable = text_printable(shortened, -1);
        printf("wrote %s\n", printable);
    }
    return NULL;
}

/* Headers first, so that declarations come before their uses. */
static const char *all_text(const Scaffold *scaffold)
{
    const GPtrArray *files = scaffold->includes.in_order;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++)
        g_string_append_printf(text, "%s\n", ((const Included *)files->pdata[i])->text);
    return source_text_bare(g_string_append(text, scaffold->source.text)->str, scaffold->arena);
}

static const char *case_options(const Scaffold *scaffold, const char *source)
{
    g_autofree char *home = g_path_get_dirname(source);
    if (g_str_equal(home, "."))
        return scaffold->options;
    return g_strchomp(arena_printf(scaffold->arena, "-I %s %s", home, scaffold->options));
}

const char *scaffold_write(const Scaffold *scaffold, const KernelQuery *query, const char *kernel)
{
    Arena *arena = scaffold->arena;
    const char *problem = NULL;
    const json_t *described = kernel_query_list(query, scaffold->source.path, &problem);
    const GPtrArray *kernels =
        described ? parameters_read(query, described, kernel, &problem) : NULL;
    if (!kernels)
        return problem;
    gsize prefix = common_prefix(scaffold);
    Draft draft = {.source = scaffold->source.place + prefix,
                   .text = all_text(scaffold),
                   .kernels = kernels,
                   .arena = arena};
    draft.options = case_options(scaffold, draft.source);
    draft.declarations = declarations_read(draft.text, scaffold->options, arena);
    parameters_resolve(query, kernels, scaffold->source.text, draft.declarations);
    if (query->pool->interrupt)
        return "";

    GPtrArray *files = files_to_write(scaffold, prefix);
    Included manifest = {.path = arena_printf(arena, "%s/" MANIFEST_NAME, scaffold->directory),
                         .text = arena_take(arena, draft_manifest(&draft))};
    g_ptr_array_add(files, &manifest);
    problem = create_files(files, arena);
    if (!problem && kernels->len > 1)
        printf("The case launches each of %u kernels; --kernel chooses one.\n", kernels->len);
    return problem;
}
