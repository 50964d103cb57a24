#include "suite/variants.h"

#include "base/limits.h"
#include "suite/manifest_keys.h"

typedef struct {
    const char *label;
    const Node *value, *with, *requirements;
} Choice;

typedef struct {
    const char *name;
    Choice *choices;
    guint count;
    guint stride; /* combinations from one of its choices to the next */
    gsize longest_label;
    guint64 heaviest_choice;
} Axis;

struct Variants {
    Axis *axes;
    guint axis_count, count;
};

static const char *label_of(const Node *value, Arena *arena)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < node_item_count(value); i++) {
        const char *text = node_item(value, i)->text;
        g_ptr_array_add(parts, (char *)(text ? text : "..."));
    }
    return g_strdelimit(arena_take(arena, text_list_join(parts, "x")), "\r\n", ' ');
}

static Choice read_choice(const Node *node, Arena *arena, Diagnostics *diagnostics)
{
    if (node->kind != NODE_MAP)
        return (Choice){.label = label_of(node, arena), .value = node};
    node_map(node, VARIANT_KEYS, diagnostics);
    const Node *value = node_require(node, "value", diagnostics), *name = node_get(node, "name");
    return (Choice){label_of(name ? name : value, arena), value,
                    node_map(node_get(node, "with"), NULL, diagnostics),
                    node_get(node, "requires")};
}

static gsize identifier_length(const char *text)
{
    return g_ascii_isdigit(*text) ? 0 : strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
}

static Axis read_axis(const Node *name, const Node *list, Arena *arena, Diagnostics *diagnostics)
{
    Axis axis = {.name = name->text, .count = node_item_count(list)};
    if (!*axis.name || axis.name[identifier_length(axis.name)])
        diagnose(diagnostics, name->where, "a variable's name takes letters, digits and '_' only");
    if (list->kind != NODE_LIST || axis.count == 0)
        diagnose(diagnostics, list->where, "expected a list of at least one value");
    axis.choices = arena_alloc(arena, Choice, axis.count);
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; list->kind == NODE_LIST && i < axis.count; i++) {
        axis.choices[i] = read_choice(list->items[i], arena, diagnostics);
        axis.longest_label = MAX(axis.longest_label, strlen(axis.choices[i].label));
        axis.heaviest_choice = MAX(axis.heaviest_choice, list->items[i]->weight);
        if (!g_hash_table_add(labels, (char *)axis.choices[i].label))
            diagnose(diagnostics, list->items[i]->where,
                     "another value is called '%.64s' too; give each a 'name'",
                     axis.choices[i].label);
    }
    return axis;
}

bool variants_report_too_large(Position where, Diagnostics *diagnostics)
{
    return diagnose(diagnostics, where,
                    "the variants together have more than the limit of %d values; put large data "
                    "in a file, or split the case",
                    (int)LIMIT_VARIANT_NODES);
}

/* Each variant reads the whole manifest again, and has a name to keep. */
static void check_totals(const Variants *variants, const Node *manifest, const Node *map,
                         Diagnostics *diagnostics)
{
    guint64 weight = manifest->weight - map->weight, name = 0;
    for (const Axis *axis = variants->axes; axis < variants->axes + variants->axis_count; axis++) {
        weight += axis->heaviest_choice;
        name += strlen(axis->name) + strlen("=,") + axis->longest_label;
    }
    if (name > LIMIT_VARIANT_NAME_BYTES)
        diagnose(diagnostics, map->where,
                 "a variant's name is past the limit of %d bytes; give long values a 'name'",
                 LIMIT_VARIANT_NAME_BYTES);
    if (weight * variants->count > LIMIT_VARIANT_NODES)
        variants_report_too_large(map->where, diagnostics);
}

/* The variant would be named after one value, and run with another. */
static void forbid_setting_axes(const Variants *variants, Diagnostics *diagnostics)
{
    const Axis *end = variants->axes + variants->axis_count;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Axis *axis = variants->axes; axis < end; axis++)
        g_hash_table_add(names, (char *)axis->name);
    for (const Axis *axis = variants->axes; axis < end; axis++) {
        for (guint c = 0; c < axis->count; c++) {
            const Node *with = axis->choices[c].with;
            for (guint i = 0; with && i < with->count; i++)
                if (g_hash_table_contains(names, with->keys[i]->text))
                    diagnose(diagnostics, with->keys[i]->where,
                             "'with' cannot set '%.64s', which has values of its own",
                             with->keys[i]->text);
        }
    }
}

Variants *variants_read(const Node *manifest, Arena *arena, Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    const Node *map = node_map(node_get(manifest, "variants"), NULL, diagnostics);
    Variants *variants = arena_alloc(arena, Variants, 1);
    variants->count = 1;
    variants->axis_count = map ? map->count : 0;
    variants->axes = arena_alloc(arena, Axis, variants->axis_count + 1); /* never NULL */
    for (guint i = variants->axis_count; map && i-- > 0;) {
        if ((guint64)variants->count * node_item_count(map->items[i]) > LIMIT_VARIANTS) {
            diagnose(diagnostics, map->where, "more than the limit of %d variants", LIMIT_VARIANTS);
            break;
        }
        variants->axes[i] = read_axis(map->keys[i], map->items[i], arena, diagnostics);
        variants->axes[i].stride = variants->count;
        variants->count *= variants->axes[i].count;
    }
    if (map && diagnostics->count == errors_before) {
        check_totals(variants, manifest, map, diagnostics);
        forbid_setting_axes(variants, diagnostics);
    }
    return diagnostics->count == errors_before ? variants : NULL;
}

guint variants_count(const Variants *variants)
{
    return variants->count;
}

static const Choice *chosen(const Axis *axis, guint index)
{
    return &axis->choices[index / axis->stride % axis->count];
}

const char *variants_name(const Variants *variants, guint index, Arena *arena)
{
    if (variants->axis_count == 0)
        return NULL;
    GString *name = g_string_new(NULL);
    for (const Axis *axis = variants->axes; axis < variants->axes + variants->axis_count; axis++)
        g_string_append_printf(name, "%s%s=%s", name->len ? "," : "", axis->name,
                               chosen(axis, index)->label);
    return arena_take(arena, g_string_free(name, FALSE));
}

typedef struct {
    GHashTable *variables; /* name -> Node */
    guint64 budget;        /* the weight that replacing may still add */
    guint depth;           /* of variables within variables */
    Arena *arena;
    Diagnostics *diagnostics;
} Scope;

static const Node *substitute(Scope *scope, const Node *node);

/* Looks up the variable at `*text`, just after a `$`, and moves past it. `$T4` is `${T}4` unless
 * there is a T4. */
static const Node *take_variable(const Scope *scope, const char **text)
{
    bool braced = **text == '{';
    const char *start = *text + braced;
    for (gsize length = MIN(identifier_length(start), 64); length > 0; length--) {
        if (braced ? start[length] != '}' : g_ascii_isalpha(start[length]))
            continue;
        g_autofree char *name = g_strndup(start, length);
        const Node *value = g_hash_table_lookup(scope->variables, name);
        if (value) {
            *text = start + length + braced;
            return value;
        }
    }
    return NULL;
}

static const Node *expand(Scope *scope, const Node *value, Position where)
{
    if (scope->budget <= value->weight || scope->depth == 8) {
        if (scope->budget > 0)
            diagnose(scope->diagnostics, where,
                     "variables refer to themselves, or grow past the limit of %d values in one "
                     "variant or %d in all",
                     (int)LIMIT_YAML_NODES, (int)LIMIT_VARIANT_NODES);
        scope->budget = 0;
        return NULL;
    }
    scope->budget -= value->weight;
    scope->depth++;
    value = substitute(scope, value);
    scope->depth--;
    return value;
}

static const Node *substitute_scalar(Scope *scope, const Node *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = node->text; *at;) {
        if (*at != '$' || (at[1] != '{' && identifier_length(at + 1) == 0)) {
            g_string_append_c(text, *at);
            at += at[0] == '$' && at[1] == '$' ? 2 : 1;
            continue;
        }
        const char *dollar = at++;
        const Node *value = take_variable(scope, &at);
        if (!value)
            diagnose(scope->diagnostics, node->where,
                     "'variants' has no variable for '%.*s'; write $$ for a dollar sign",
                     (int)MIN(strcspn(dollar, " /"), 64), dollar);
        if (!value || !(value = expand(scope, value, node->where)))
            return node;
        if (value->kind != NODE_SCALAR && dollar == node->text && *at == '\0')
            return value;
        g_string_append(text, value->text ? value->text : label_of(value, scope->arena));
    }
    Node *copy = arena_take(scope->arena, g_memdup2(node, sizeof *node));
    copy->text = arena_take(scope->arena, g_strdup(text->str));
    return copy;
}

static bool is_left_alone(const Node *map, guint index)
{
    return map->kind == NODE_MAP &&
           g_strv_contains(KEY_LIST("about", "reference", "tags", "variants"),
                           map->keys[index]->text);
}

/* Copies only the nodes above a variable; the rest of the tree is shared. */
static const Node *substitute_children(Scope *scope, const Node *node, bool is_root)
{
    Node *copy = NULL;
    for (guint i = 0; i < node->count; i++) {
        if (is_root && is_left_alone(node, i))
            continue;
        const Node *item = substitute(scope, node->items[i]);
        if (item != node->items[i] && !copy) {
            copy = arena_take(scope->arena, g_memdup2(node, sizeof *node));
            copy->items =
                arena_take(scope->arena, g_memdup2(node->items, node->count * sizeof(void *)));
        }
        if (copy)
            copy->items[i] = item;
    }
    return copy ? copy : node;
}

static const Node *substitute(Scope *scope, const Node *node)
{
    if (node->kind != NODE_SCALAR)
        return substitute_children(scope, node, false);
    return strchr(node->text, '$') ? substitute_scalar(scope, node) : node;
}

const Node *variants_apply(const Variants *variants, guint index, const Node *manifest,
                           GPtrArray *requirements, Arena *arena, Diagnostics *diagnostics)
{
    if (variants->axis_count == 0)
        return manifest;
    g_autoptr(GHashTable) variables = g_hash_table_new(g_str_hash, g_str_equal);
    const Axis *end = variants->axes + variants->axis_count;
    for (const Axis *axis = variants->axes; axis < end; axis++) {
        const Choice *choice = chosen(axis, index);
        g_hash_table_insert(variables, (char *)axis->name, (Node *)choice->value);
        for (guint i = 0; choice->with && i < choice->with->count; i++)
            g_hash_table_insert(variables, (char *)choice->with->keys[i]->text,
                                (Node *)choice->with->items[i]);
    }
    guint64 budget = MIN(LIMIT_YAML_NODES, LIMIT_VARIANT_NODES / variants->count);
    Scope scope = {variables, budget, 0, arena, diagnostics};
    for (const Axis *axis = variants->axes; axis < end; axis++)
        if (chosen(axis, index)->requirements)
            g_ptr_array_add(requirements,
                            (Node *)substitute(&scope, chosen(axis, index)->requirements));
    return substitute_children(&scope, manifest, true);
}
