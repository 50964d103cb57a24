#include "manifest.h"

#include "tree.h"

#include <string.h>

GString *manifest_add_file(const Manifest *manifest, const char *name)
{
    return tree_add(text("cases/%s/%s/%s", manifest->family, manifest->name, name));
}

static const char *golden_path(const char *prefix, const char *type_name)
{
    return prefix ? text("expected/%s-%s.txt", prefix, type_name)
                  : text("expected/%s.txt", type_name);
}

GString *manifest_add_golden(const Manifest *manifest, const char *prefix, const Type *type)
{
    return manifest_add_file(manifest, golden_path(prefix, type->name));
}

void manifest_set_variable(Manifest *manifest, const Type *type, const char *name,
                           const char *value)
{
    GString **variables = &manifest->variables[type->id];
    const char *entry = text("%s: %s", name, value);
    if (!*variables)
        *variables = g_string_new(entry);
    else if (!strstr((*variables)->str, entry))
        g_string_append_printf(*variables, ", %s", entry);
}

const char *manifest_type(Manifest *manifest, Derivation derivation)
{
    static const char *const spellings[DERIVATION_COUNT] = {"$T", "int", "$SIGNED", "$UNSIGNED",
                                                            "$WIDENED"};
    const char *spelling = spellings[derivation];
    if (derivation != SAME && derivation != ALWAYS_INT)
        FOR_EACH_TYPE (type, manifest->types)
            manifest_set_variable(manifest, type, spelling + 1,
                                  type_derive(type, derivation)->name);
    return spelling;
}

static void add_argument_line(Manifest *manifest, const char *name, const char *value)
{
    if (!manifest->arguments)
        manifest->arguments = g_string_new(NULL);
    g_string_append_printf(manifest->arguments, "  %s: %s\n", name, value);
}

void manifest_add_argument(Manifest *manifest, const char *name, const char *fields)
{
    add_argument_line(manifest, name, text("{%s}", fields));
}

void manifest_add_operands(Manifest *manifest)
{
    const OperandSet *set = operand_set_named(manifest->operands);
    for (int column = 0; column < set->arity; column++) {
        const char *type = set->lanes ? text("\"${T}%d\"", set->lanes)
                                      : manifest_type(manifest, set->columns[column].type);
        manifest_add_argument(
            manifest, text("%c", 'x' + column),
            text("buffer: %s, file: %s", type, operand_data_path(set, column, "$T")));
    }
}

void manifest_add_results(Manifest *manifest, const char *names, const char *fields,
                          const char *prefix)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    const char *anchor = prefix ? prefix : "result";
    const char *buffer = text("{%s, expect: {file: %s}}", fields, golden_path(prefix, "$T"));
    const char *definition = text("&%s %s", anchor, buffer);
    for (char **name = each; *name; name++) {
        bool is_defined = manifest->arguments && strstr(manifest->arguments->str, definition);
        add_argument_line(manifest, *name, is_defined ? text("*%s", anchor) : definition);
    }
}

static void append_variant(GString *file, const Manifest *manifest, const Type *type)
{
    const GString *variables = manifest->variables[type->id];
    const char *condition = manifest->half_is_storage ? NULL : type->requires;
    if (!variables && !condition) {
        g_string_append_printf(file, "    - %s\n", type->name);
        return;
    }
    g_string_append_printf(file, "    - {value: %s", type->name);
    if (variables)
        g_string_append_printf(file, ", with: {%s}", variables->str);
    if (condition)
        g_string_append_printf(file, ", requires: {%s}", condition);
    g_string_append(file, "}\n");
}

static void append_entry(GString *file, const char *key, const char *value)
{
    if (value && *value)
        g_string_append_printf(file, "%s: %s\n", key, value);
}

void manifest_finish(Manifest *manifest)
{
    const OperandSet *set = operand_set_named(manifest->operands);
    GString *file = manifest_add_file(manifest, "case.yaml");
    append_entry(file, "about", manifest->about);
    append_entry(file, "reference", text("OpenCL C 3.0, %s", manifest->reference));
    append_entry(file, "tags", text("[%s%s]", manifest->family, manifest->smoke ? ", smoke" : ""));
    if (manifest->requires)
        append_entry(file, "requires", text("{%s}", manifest->requires));

    g_string_append(file, "variants:\n  T:\n");
    FOR_EACH_TYPE (type, manifest->types) {
        append_variant(file, manifest, type);
        if (manifest->variables[type->id])
            g_string_free(manifest->variables[type->id], TRUE);
    }
    if (manifest->second_axis)
        g_string_append(file, manifest->second_axis);

    append_entry(file, "source",
                 text("[%s, %s]", operand_source_path(set, "$T"),
                      manifest->kernel ? manifest->kernel : "kernel.cl"));
    append_entry(file, "options", manifest->options);
    append_entry(file, "global", text("%d", manifest->global ? manifest->global : set->rows));
    append_entry(file, "local", text("%d", manifest->local));
    if (manifest->timeout)
        append_entry(file, "timeout", text("%d", manifest->timeout));
    g_string_append_printf(file, "args:\n%s", manifest->arguments->str);
    g_string_free(manifest->arguments, TRUE);
}
