/* Sources, headers and SPIR-V, as arrays in the program. */
#include "base/files.h"
#include "base/limits.h"
#include "repro/writer.h"

#define CASE_PLACE "/case"

static void define_binary(Repro *repro, EmbeddedFile *file, GBytes *bytes)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    g_string_append_printf(repro->files, "\nstatic _Alignas(4) const unsigned char %s[] = {",
                           file->identifier);
    c_append_bytes(repro->files, data, size);
    g_string_append(repro->files, "\n};\n");
    file->is_binary = true;
    file->size = arena_printf(repro->arena, "sizeof %s", file->identifier);
}

static void define_text(Repro *repro, EmbeddedFile *file, const char *path)
{
    char *text =
        arena_take(repro->arena, file_read_text(path, LIMIT_TEXT_BYTES, repro->diagnostics));
    file->text = text ? text : "";
    g_string_append_printf(repro->files, "\nstatic const char %s[] =", file->identifier);
    c_append_lines(repro->files, file->text);
    g_string_append(repro->files, ";\n");
    file->size = arena_printf(repro->arena, "strlen(%s)", file->identifier);
}

static const EmbeddedFile *embed(Repro *repro, const char *given_path)
{
    char *path = arena_take(repro->arena, g_canonicalize_filename(given_path, NULL));
    EmbeddedFile *file = g_hash_table_lookup(repro->embedded, path);
    if (file)
        return file;
    g_autofree char *name = g_path_get_basename(path);
    file = arena_alloc(repro->arena, EmbeddedFile, 1);
    *file = (EmbeddedFile){.identifier = repro_name(repro, NULL, "file", name), .text = ""};
    g_hash_table_insert(repro->embedded, path, file);
    g_autoptr(GBytes) bytes = file_map(path, LIMIT_TEXT_BYTES, repro->diagnostics);
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (size && memchr(data, '\0', size))
        define_binary(repro, file, bytes);
    else
        define_text(repro, file, path);
    return file;
}

const EmbeddedFile *repro_source(Repro *repro, const Source *source)
{
    return source->copied ? g_hash_table_lookup(repro->copies, source->name)
                          : embed(repro, source->path);
}

static void write_file(GString *body, const char *path, const EmbeddedFile *file)
{
    c_append_string(g_string_append(body, "    write_file("), path);
    g_string_append_printf(body, ", %s, %s);\n", file->identifier, file->size);
}

void repro_write_copy(Repro *repro, GString *body, const Step *copy)
{
    const EmbeddedFile *file = repro_source(repro, &copy->from);
    g_hash_table_insert(repro->copies, (char *)copy->to, (EmbeddedFile *)file);
    write_file(body, copy->to, file);
}

/* A relative -I means what it does in the scratch copy. Any other directory joins the case's. */
static void add_option_roots(Repro *repro, Includes *includes, const char *options)
{
    Arena *arena = repro->arena;
    const Plan *plan = repro->plan;
    const GPtrArray *directories = includes_option_directories(options, arena);
    for (guint i = 0; i < directories->len; i++) {
        const char *name = directories->pdata[i];
        if (g_path_is_absolute(name) || options == repro->added_options) {
            includes_add_root(includes, name, CASE_PLACE);
            continue;
        }
        const char *place = arena_take(arena, g_canonicalize_filename(name, CASE_PLACE));
        bool is_fixture = plan->fixtures && g_str_has_prefix(place, "/fixtures");
        includes_add_root(
            includes,
            is_fixture ? arena_printf(arena, "%s%s", plan->fixtures, place + strlen("/fixtures"))
                       : arena_printf(arena, "%s/%s", plan->directory, name),
            place);
    }
}

static void scan_sources(Repro *repro, Includes *includes, const GPtrArray *sources)
{
    for (guint i = 0; i < sources->len; i++) {
        const Source *source = sources->pdata[i];
        if (!source->copied)
            includes_scan(includes, embed(repro, source->path)->text);
    }
}

static Includes find_headers(Repro *repro)
{
    const Plan *plan = repro->plan;
    Includes includes = includes_begin(repro->arena, repro->diagnostics);
    includes_add_root(&includes, plan->directory, CASE_PLACE);
    if (plan->fixtures)
        includes_add_root(&includes, plan->fixtures, "/fixtures");
    includes.options = repro->added_options;
    for (guint i = 0; i < plan->steps->len; i++) {
        const char *options = ((const Step *)plan->steps->pdata[i])->options;
        add_option_roots(repro, &includes, options);
        includes.options = arena_printf(repro->arena, "%s %s", includes.options, options);
    }
    add_option_roots(repro, &includes, repro->added_options);
    for (guint i = 0; i < plan->steps->len; i++) {
        const Step *step = plan->steps->pdata[i];
        scan_sources(repro, &includes, step->sources);
        scan_sources(repro, &includes, step->headers);
        if (step->kind == STEP_COPY && !step->from.copied)
            includes_scan(&includes, embed(repro, step->from.path)->text);
    }
    return includes;
}

void repro_write_headers(Repro *repro, GString *body)
{
    Includes includes = find_headers(repro);
    for (guint i = 0; i < includes.files->len; i++) {
        const Included *header = includes.files->pdata[i];
        const char *path = g_str_has_prefix(header->place, CASE_PLACE "/")
                               ? header->place + strlen(CASE_PLACE "/")
                               : arena_printf(repro->arena, "..%s", header->place);
        write_file(body, path, embed(repro, header->path));
    }
    includes_warn(&includes, repro->warnings);
}

bool repro_files_mention(const Repro *repro, const char *word)
{
    g_autoptr(GList) files = g_hash_table_get_values(repro->embedded);
    for (const GList *link = files; link; link = link->next)
        if (strstr(((const EmbeddedFile *)link->data)->text, word))
            return true;
    return false;
}
