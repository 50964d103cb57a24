/* Rows of operands, which many cases share through fixtures/builtins/operands. */
#pragma once

#include "value.h"

enum { MAX_ARITY = 3, MAX_LANES = 16 };

typedef struct {
    Derivation type;
    /* Random values have a magnitude below 2^high and, unless integers, of at least 2^low. */
    int low, high;
    bool positive;
    const char *grid; /* every combination of the columns' grids is a row */
} Column;

/* A set's rows are its listed ones, then its grid, then random ones. The notation for values is
 * described in operand_sets.c. */
typedef struct {
    const char *name;
    int rows; /* for scalars, a multiple of 48, which every vector width divides */
    int arity;
    int lanes;        /* components of an operand; 0 for scalars */
    int literal_step; /* of the rows that are also literals, after the first few; by default 7 */
    Column columns[MAX_ARITY];
    const char *listed;               /* rows, separated by commas */
    bool (*admits)(const Value *row); /* if set, other rows are dropped */
} OperandSet;

typedef struct {
    const OperandSet *set;
    const Type *type;
    int lanes;
    GArray *values;
} Operands;

const OperandSet *operand_set_named(const char *name);

/* The rows of a set for a generic type. The first use adds their files to the tree. */
const Operands *operands_get(const char *set_name, const Type *type);

/* The lanes of the row's first operand, then those of the second, and so on. */
const Value *operands_row(const Operands *operands, int row);

void operand_files_add(const Operands *operands);

/* Paths under fixtures/. The type's name may be a manifest's variable. */
const char *operand_data_path(const OperandSet *set, int column, const char *type_name);
const char *operand_source_path(const OperandSet *set, const char *type_name);
