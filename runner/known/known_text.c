#include "known/known_text.h"

#include "base/yaml_comments.h"
#include "base/yaml_text.h"

typedef struct {
    GArray *lines; /* of YamlLine */
    Arena *arena;
    bool removed; /* goes for the lines that are added */
} Writer;

static guint line_of_key(const Node *map, const char *key)
{
    for (guint i = 0; map && map->kind == NODE_MAP && i < map->count; i++)
        if (g_str_equal(map->keys[i]->text, key))
            return map->keys[i]->where.line;
    return 0;
}

/* Takes the text. */
static void add_line(Writer *writer, guint source, char *text)
{
    YamlLine line = {arena_take(writer->arena, text), source, writer->removed};
    g_array_append_val(writer->lines, line);
}

static void add_field(Writer *writer, const Node *map, int indent, const char *key,
                      const char *value, char *(*format)(const char *, const char *))
{
    g_autofree char *head = g_strdup_printf("%*s%s:", indent, "", key);
    if (value)
        add_line(writer, line_of_key(map, key), format(head, value));
}

static void add_section(Writer *writer, const Known *known, const char *key)
{
    guint source = line_of_key(known->root, key);
    add_line(writer, source, g_strconcat(source ? "" : "\n", key, ":", NULL));
}

static void add_failure(Writer *writer, const KnownFailure *failure)
{
    const Node *map = failure->node;
    writer->removed = failure->removed;
    add_line(writer, map ? map->where.line : 0, yaml_text_word("  - case:", failure->name));
    add_field(writer, map, 4, "variant", failure->variant, yaml_text_word);
    add_field(writer, map, 4, "status", status_name(failure->status), yaml_text_word);
    if (failure->status != STATUS_PASS)
        add_line(writer, line_of_key(map, "checks"),
                 yaml_text_list("    checks:", failure->checks));
    add_field(writer, map, 4, "reason", failure->reason, yaml_text_prose);
    add_field(writer, map, 4, "varies", failure->varies, yaml_text_prose);
    writer->removed = false;
}

static void add_ran(Writer *writer, const KnownRan *ran)
{
    g_autofree char *key = yaml_text_quote(ran->name);
    g_autofree char *head = g_strconcat("  ", key, ":", NULL);
    writer->removed = !ran->all && ran->variants->len == 0;
    if (!ran->all) {
        add_line(writer, ran->line, yaml_text_list(head, ran->variants));
    } else if (ran->variants->len == 0) {
        add_line(writer, ran->line, yaml_text_word(head, "all"));
    } else {
        add_line(writer, ran->line, g_steal_pointer(&head));
        add_line(writer, 0, yaml_text_list("    except:", ran->variants));
    }
    writer->removed = false;
}

char *known_to_text(const Known *known, const char *original, GPtrArray *dropped)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(YamlLine));
    Writer writer = {lines, arena, false};
    if (!original)
        add_line(&writer, 0,
                 g_strdup("# Known failures of one driver. 'clconform expect' updates this file,\n"
                          "# and keeps reasons, patterns and comments."));
    add_line(&writer, line_of_key(known->root, "format"),
             g_strdup("format: " G_STRINGIFY(KNOWN_FORMAT)));
    add_line(&writer, line_of_key(known->root, "match"), g_strdup("match:"));
    const Node *match = node_get(known->root, "match");
    add_field(&writer, match, 2, "platform", known->platform, yaml_text_word);
    add_field(&writer, match, 2, "driver_version", known->driver_version, yaml_text_word);
    add_field(&writer, match, 2, "device", known->device, yaml_text_word);

    add_section(&writer, known, "failures");
    for (guint i = 0; i < known->entries->len; i++)
        add_failure(&writer, known->entries->pdata[i]);
    add_section(&writer, known, "ran");
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(known->ran), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next)
        add_ran(&writer, g_hash_table_lookup(known->ran, name->data));
    return comments_weave(original ? original : "", lines, dropped);
}
