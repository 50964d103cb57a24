/* Writes operands twice: as data for buffers, and as source for the optimiser to see. */
#include "operands.h"
#include "tree.h"

/* Each literal call is compiled apart, so only a sample of the rows can be afforded. */
enum { LEADING_LITERALS = 6, DEFAULT_LITERAL_STEP = 7 };

const char *operand_data_path(const OperandSet *set, int column, const char *type_name)
{
    return text("builtins/operands/%s/%c-%s.txt", set->name, 'x' + column, type_name);
}

const char *operand_source_path(const OperandSet *set, const char *type_name)
{
    return text("builtins/operands/%s/%s.cl", set->name, type_name);
}

static const Value *operand_at(const Operands *operands, int row, int column)
{
    return operands_row(operands, row) + (size_t)column * operands->lanes;
}

static const char *operand_type_name(const Operands *operands, int column)
{
    const char *component = operand_at(operands, 0, column)->type->name;
    return operands->lanes > 1 ? text("%s%d", component, operands->lanes) : component;
}

static void add_data(const Operands *operands, int column)
{
    GString *file = tree_add(
        text("fixtures/%s", operand_data_path(operands->set, column, operands->type->name)));
    for (int row = 0; row < operands->set->rows; row++)
        for (int lane = 0; lane < operands->lanes; lane++)
            g_string_append_printf(file, "%s%c",
                                   value_text(operand_at(operands, row, column)[lane]),
                                   lane + 1 < operands->lanes ? ' ' : '\n');
}

static void append_literal(GString *file, const Operands *operands, int row, int column)
{
    const Value *lanes = operand_at(operands, row, column);
    if (operands->lanes == 1) {
        g_string_append(file, value_literal(lanes[0]));
        return;
    }
    g_string_append_printf(file, "(%s)(", operand_type_name(operands, column));
    for (int lane = 0; lane < operands->lanes; lane++)
        g_string_append_printf(file, "%s%s", lane ? ", " : "", value_literal(lanes[lane]));
    g_string_append_c(file, ')');
}

static void add_source(const Operands *operands)
{
    const OperandSet *set = operands->set;
    GString *file = tree_add(text("fixtures/%s", operand_source_path(set, operands->type->name)));
    g_string_append_printf(file, "#define ROWS %d\n#define ARITY %d\n", set->rows, set->arity);
    for (int column = 0; column < set->arity; column++)
        g_string_append_printf(file, "#define %c %s\n", 'X' + column,
                               operand_type_name(operands, column));

    int step = set->literal_step ? set->literal_step : DEFAULT_LITERAL_STEP;
    g_string_append_printf(file, "#define IS_LITERAL(row) ((row) < %d || (row) %% %d == 0)\n",
                           LEADING_LITERALS, step);
    g_string_append(file, "#define EACH_LITERAL(DO, f)");
    for (int row = 0; row < set->rows; row++) {
        if (row >= LEADING_LITERALS && row % step != 0)
            continue;
        g_string_append_printf(file, " \\\n    DO(f, %d", row);
        for (int column = 0; column < MAX_ARITY; column++) {
            g_string_append(file, column < set->arity ? ", " : ", 0");
            if (column < set->arity)
                append_literal(file, operands, row, column);
        }
        g_string_append_c(file, ')');
    }
    g_string_append_c(file, '\n');
}

void operand_files_add(const Operands *operands)
{
    for (int column = 0; column < operands->set->arity; column++)
        add_data(operands, column);
    add_source(operands);
}
