#include "operands.h"

#include <math.h>
#include <string.h>

typedef struct {
    Operands *operands;
    GHashTable *seen;
    GRand *random;
} Builder;

static int row_length(const Operands *operands)
{
    return operands->set->arity * operands->lanes;
}

static int row_count(const Builder *builder)
{
    return (int)g_hash_table_size(builder->seen);
}

static const Column *column_at(const Operands *operands, int position)
{
    return &operands->set->columns[position / operands->lanes];
}

static const Type *type_at(const Operands *operands, int position)
{
    return type_derive(operands->type, column_at(operands, position)->type);
}

const Value *operands_row(const Operands *operands, int row)
{
    return &g_array_index(operands->values, Value, (size_t)row * row_length(operands));
}

static double named_real(const Type *type, const char *name)
{
    const struct {
        const char *name;
        double value;
    } names[] = {
        {"max", type_largest(type)},
        {"min", type_smallest_normal(type)},
        {"tiny", type_smallest_subnormal(type)},
        {"whole", ldexp(1, type->precision - 1)},
        {"eps", ldexp(1, 1 - type->precision)},
        {"root", ldexp(1, type->max_exponent / 2)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_has_prefix(name, names[i].name)) {
            const char *factor = strchr(name, '*');
            return names[i].value * (factor ? g_ascii_strtod(factor + 1, NULL) : 1);
        }
    return g_ascii_strtod(name, NULL);
}

static Wide named_integer(const Type *type, const char *name)
{
    if (g_str_has_prefix(name, "max"))
        return type_max(type);
    if (g_str_has_prefix(name, "top"))
        return (Wide)1 << (type->bits - 1);
    if (g_str_has_prefix(name, "root"))
        return (Wide)1 << (type->bits / 2);
    if (g_str_has_prefix(name, "bits"))
        return type->bits;
    if (g_str_has_prefix(name, "2^"))
        return (Wide)1 << g_ascii_strtoull(name + 2, NULL, 10);
    return g_ascii_strtoull(name, NULL, 0);
}

static Value negated(Value value)
{
    return type_is_real(value.type)
               ? value_real(value.type, -value.real)
               : value_integer(value.type, type_wrap(value.type, -value.integer));
}

static Value parse_value(const Type *type, const char *word)
{
    const char *name = word + strspn(word, "-+");
    Value value = type_is_real(type)
                      ? value_nearest(type, named_real(type, name))
                      : value_integer(type, type_wrap(type, named_integer(type, name)));
    for (const char *mark = name + strcspn(name, "<>"); *mark && isfinite(value.real); mark++)
        value = value_step(value, *mark == '>' ? 1 : -1);
    return word[0] == '-' ? negated(value) : value;
}

static GStrv split_words(const char *words)
{
    g_autofree char *copy = g_strdup(words);
    return g_strsplit(g_strstrip(copy), " ", -1);
}

static void add_row(Builder *builder, const Value *row)
{
    Operands *operands = builder->operands;
    if (operands->set->admits && !operands->set->admits(row))
        return;
    GString *key = g_string_new(NULL);
    for (int i = 0; i < row_length(operands); i++)
        g_string_append_printf(key, "%s ", value_text(row[i]));
    if (g_hash_table_add(builder->seen, g_string_free(key, FALSE)))
        g_array_append_vals(operands->values, row, row_length(operands));
}

/* Adds every combination of `choices`, which has a list of words for each position in the row. */
static void add_combinations(Builder *builder, const char *const *choices, Value *row, int position)
{
    if (position == row_length(builder->operands)) {
        add_row(builder, row);
        return;
    }
    g_auto(GStrv) words = split_words(choices[position]);
    for (char **word = words; *word; word++) {
        row[position] = parse_value(type_at(builder->operands, position), *word);
        add_combinations(builder, choices, row, position + 1);
        if (g_str_has_prefix(*word, "+-")) {
            row[position] = negated(row[position]);
            add_combinations(builder, choices, row, position + 1);
        }
    }
}

static void add_listed_rows(Builder *builder)
{
    Value row[MAX_ARITY * MAX_LANES];
    g_auto(GStrv) rows = g_strsplit(builder->operands->set->listed, ",", -1);
    for (char **listed = rows; *listed; listed++) {
        g_auto(GStrv) words = split_words(*listed);
        g_assert((int)g_strv_length(words) == row_length(builder->operands));
        add_combinations(builder, (const char *const *)words, row, 0);
    }
}

static void add_grid_rows(Builder *builder)
{
    Value row[MAX_ARITY];
    const char *grids[MAX_ARITY];
    for (int i = 0; i < MAX_ARITY; i++)
        grids[i] = builder->operands->set->columns[i].grid;
    add_combinations(builder, grids, row, 0);
}

static guint64 random_bits(GRand *random)
{
    guint64 high = g_rand_int(random);
    return high << 32 | g_rand_int(random);
}

static Value random_magnitude(GRand *random, const Type *type, const Column *column)
{
    guint64 bits = random_bits(random) | (guint64)1 << 63;
    if (!type_is_real(type)) {
        int high = column->high ? MIN(column->high, type->bits) : type->bits;
        if (high == type->bits && g_rand_boolean(random))
            return value_from_bits(type, random_bits(random));
        return value_from_bits(type, bits >> (63 - g_rand_int_range(random, 0, high)));
    }
    int low = MAX(column->low, 2 - type->max_exponent);
    int exponent = g_rand_int_range(random, low, MIN(column->high, type->max_exponent - 1));
    return value_nearest(type, ldexp((double)bits, exponent - 63));
}

static void add_random_row(Builder *builder)
{
    Value row[MAX_ARITY * MAX_LANES];
    for (int i = 0; i < row_length(builder->operands); i++) {
        const Column *column = column_at(builder->operands, i);
        row[i] = random_magnitude(builder->random, type_at(builder->operands, i), column);
        if (!column->positive && g_rand_boolean(builder->random))
            row[i] = negated(row[i]);
    }
    add_row(builder, row);
}

static Operands *build(const OperandSet *set, const Type *type)
{
    Operands *operands = g_new(Operands, 1);
    *operands = (Operands){set, type, MAX(set->lanes, 1), g_array_new(FALSE, FALSE, sizeof(Value))};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(set->name) + type->id);
    Builder builder = {operands, seen, random};

    if (set->listed)
        add_listed_rows(&builder);
    if (set->columns[0].grid)
        add_grid_rows(&builder);
    if (row_count(&builder) > set->rows)
        g_error("the set %s needs %d rows for %s", set->name, row_count(&builder), type->name);
    while (row_count(&builder) < set->rows)
        add_random_row(&builder);
    return operands;
}

const Operands *operands_get(const char *set_name, const Type *type)
{
    static GData *built;
    const char *key = text("%s %s", set_name, type->name);
    Operands *operands = g_datalist_get_data(&built, key);
    if (!operands) {
        operands = build(operand_set_named(set_name), type);
        g_datalist_set_data(&built, key, operands);
        operand_files_add(operands);
    }
    return operands;
}
