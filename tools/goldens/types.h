/* OpenCL's scalar types, and the types that signatures derive from them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef __int128 Wide;
typedef unsigned __int128 UnsignedWide;

typedef enum {
    FLOAT,
    DOUBLE,
    HALF,
    CHAR,
    UCHAR,
    SHORT,
    USHORT,
    INT,
    UINT,
    LONG,
    ULONG,
    TYPE_COUNT
} TypeId;

enum { REAL_TYPE_COUNT = HALF + 1 };

typedef unsigned TypeSet;
#define ONLY(id) (1U << (id))
#define REAL_TYPES (ONLY(FLOAT) | ONLY(DOUBLE) | ONLY(HALF))
#define ALL_TYPES (ONLY(TYPE_COUNT) - 1)
#define INTEGER_TYPES (ALL_TYPES & ~REAL_TYPES)

typedef struct {
    TypeId id;
    const char *name;
    int bits;
    bool is_signed;
    int precision;        /* significand bits; 0 for an integer type */
    int max_exponent;     /* finite values are below 2^max_exponent */
    const char *requires; /* a manifest's condition for using the type, or NULL */
} Type;

/* How the type of an operand or a result follows from a function's generic type. */
typedef enum { SAME, ALWAYS_INT, SIGNED, UNSIGNED, WIDENED, DERIVATION_COUNT } Derivation;

extern const Type types[TYPE_COUNT];

/* The first type of the set after `previous` (NULL to start), or NULL at the end. */
const Type *type_next(TypeSet set, const Type *previous);
#define FOR_EACH_TYPE(type, set)                                                                   \
    for (const Type *(type) = type_next(set, NULL); (type); (type) = type_next(set, type))

const Type *type_derive(const Type *type, Derivation derivation);
bool type_is_real(const Type *type);

Wide type_min(const Type *type);
Wide type_max(const Type *type);
bool type_holds(const Type *type, Wide number);
Wide type_wrap(const Type *type, Wide number);
Wide type_saturate(const Type *type, Wide number);

double type_largest(const Type *type);
double type_smallest_normal(const Type *type);
double type_smallest_subnormal(const Type *type);
