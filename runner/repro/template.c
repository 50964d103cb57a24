/* The helper code in templates/, of which a program gets the parts that it needs. */
#include "base/names.h"
#include "repro/writer.h"

#define CONDITION "#ifdef WITH_"

extern const char template_preamble[], template_process[], template_device[], template_programs[],
    template_values[], template_memory[], template_compare[], template_printf[], template_launch[],
    template_main[];

void repro_need(Repro *repro, const char *parts)
{
    g_auto(GStrv) names = g_strsplit(parts, " ", -1);
    for (char **name = names; *name; name++)
        if (!repro_needs(repro, *name))
            g_hash_table_add(repro->needs, arena_printf(repro->arena, "%s", *name));
}

bool repro_needs(const Repro *repro, const char *part)
{
    return g_hash_table_contains(repro->needs, part);
}

/* Does the preprocessor's work for `#ifdef WITH_X`, the only condition that templates have. */
static void append_template(GString *c, const char *template, const Repro *repro)
{
    g_auto(GStrv) lines = g_strsplit(template, "\n", -1);
    guint64 dropping = 0; /* a bit for each open condition, the innermost lowest */
    for (char **line = lines; line[0] && line[1]; line++) {
        if (g_str_has_prefix(*line, CONDITION))
            dropping = dropping << 1 | !repro_needs(repro, *line + strlen(CONDITION));
        else if (g_str_equal(*line, "#else"))
            dropping ^= 1;
        else if (g_str_equal(*line, "#endif"))
            dropping >>= 1;
        else if (!dropping)
            g_string_append_printf(c, "%s\n", *line);
    }
}

void repro_append_preamble(GString *c, const Repro *repro)
{
    append_template(c, template_preamble, repro);
}

void repro_append_helpers(GString *c, const Repro *repro)
{
    const char *const templates[] = {template_process, template_device, template_programs,
                                     template_values,  template_memory, template_compare,
                                     template_printf,  template_launch};
    for (gsize i = 0; i < G_N_ELEMENTS(templates); i++)
        append_template(c, templates[i], repro);
}

void repro_append_main(GString *c, const Repro *repro)
{
    append_template(c, template_main, repro);
}

const char *repro_name(Repro *repro, const void *thing, const char *prefix, const char *name)
{
    char *wish = arena_printf(repro->arena, "%s_%.40s", prefix, name);
    g_strcanon(wish, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    const char *identifier = name_claim(repro->identifiers, wish, "_", "", repro->arena);
    if (thing)
        g_hash_table_insert(repro->defined, (void *)thing, (char *)identifier);
    return identifier;
}
