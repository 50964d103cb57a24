/* Numbers and file names, wherever a manifest has them. */
#include "base/files.h"
#include "base/limits.h"
#include "suite/manifest_reader.h"
#include "suite/variants.h"

guint64 read_number(Reader *reader, const Node *node, guint64 absent, guint64 min, guint64 max)
{
    const char *text = node_text(node, reader->diagnostics);
    if (!text)
        return absent;
    WideInteger value = 0;
    const char *problem = literal_parse_integer(text, &value);
    if (problem)
        diagnose(reader->diagnostics, node->where, "'%.64s' %s", text, problem);
    else if (value < min)
        diagnose(reader->diagnostics, node->where, "must be at least %" G_GUINT64_FORMAT, min);
    else if (value > max)
        diagnose(reader->diagnostics, node->where, "is past the limit of %" G_GUINT64_FORMAT, max);
    else
        return (guint64)value;
    return MAX(absent, min);
}

double read_real(Reader *reader, const Node *node, double absent)
{
    const char *text = node_text(node, reader->diagnostics);
    if (!text)
        return absent;
    Parameter parameter;
    const char *problem = parameter_parse(text, &parameter);
    if (!problem && parameter.real >= 0)
        return (double)parameter.real;
    diagnose(reader->diagnostics, node->where, "'%.64s' %s", text,
             problem ? problem : "is negative");
    return absent;
}

bool count_components(Reader *reader, const Node *node, guint64 components)
{
    reader->components += components;
    return reader->components * reader->variant_count <= LIMIT_VARIANT_NODES ||
           variants_report_too_large(node->where, reader->diagnostics);
}

guint read_sizes(Reader *reader, const Node *node, guint64 min, gsize sizes[3])
{
    guint count = node_item_count(node);
    if (node && (count < 1 || count > 3)) {
        diagnose(reader->diagnostics, node->where, "expected a number, or a list of 2 or 3");
        return 0;
    }
    for (guint i = 0; i < count; i++)
        sizes[i] = read_number(reader, node_item(node, i), min, min, G_MAXSIZE);
    return count;
}

static const char *use_if_present(Reader *reader, const char *directory, const char *name)
{
    if (!directory)
        return NULL;
    char *path = arena_take(reader->arena, g_canonicalize_filename(name, directory));
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;
    g_ptr_array_add(reader->plan->files, path);
    return path;
}

static const char *find_file(Reader *reader, const char *name)
{
    const char *path = use_if_present(reader, reader->plan->directory, name);
    return path ? path : use_if_present(reader, reader->plan->fixtures, name);
}

const char *golden_file_path(Reader *reader, const char *name)
{
    const char *path = find_file(reader, name);
    return path ? path
                : arena_take(reader->arena, g_canonicalize_filename(name, reader->plan->directory));
}

const char *read_file_name(Reader *reader, const Node *node)
{
    const char *name = node_text(node, reader->diagnostics);
    if (!name)
        return NULL;
    const Plan *plan = reader->plan;
    const char *path = find_file(reader, name);
    if (path && path_is_file(path))
        return path;
    diagnose(reader->diagnostics, node->where, "no file '%s' in the case directory%s%s", name,
             plan->fixtures ? " or in fixtures/" : "",
             strchr(name, '\\') ? "; separate directories with /" : "");
    return NULL;
}

const char *find_golden(Reader *reader, const char *name, const char *const *extensions)
{
    const char *const directories[] = {reader->goldens, "."};
    for (gsize d = reader->goldens ? 0 : 1; d < G_N_ELEMENTS(directories); d++) {
        for (const char *const *extension = extensions; *extension; extension++) {
            g_autofree char *file =
                g_strconcat("expected/", directories[d], "/", name, ".", *extension, NULL);
            const char *path = use_if_present(reader, reader->plan->directory, file);
            if (path)
                return path;
        }
    }
    return NULL;
}

const char *default_golden_path(Reader *reader, const char *name)
{
    g_autofree char *file =
        g_strconcat("expected/", reader->goldens ? reader->goldens : ".", "/", name, ".txt", NULL);
    return arena_take(reader->arena, g_canonicalize_filename(file, reader->plan->directory));
}
