/* Writes a case's case.yaml, whose variant axis T is the generic type. */
#pragma once

#include "operands.h"

typedef struct {
    const char *family;
    const char *name;
    const char *about;
    const char *reference;
    TypeSet types;
    const char *operands; /* the name of a set */
    const char *kernel;   /* under fixtures/; NULL for the case's own kernel.cl */
    const char *options;
    const char *requires;
    const char *second_axis;
    int global; /* by default, a work-item for each row */
    int local;
    int timeout;          /* in seconds; 0 for the runner's default */
    bool half_is_storage; /* and so needs no extension */
    bool smoke;

    /* Filled in by the functions below. */
    GString *arguments;
    GString *variables[TYPE_COUNT];
} Manifest;

/* Starts a file in the case's directory. */
GString *manifest_add_file(const Manifest *manifest, const char *name);

/* Starts the golden expected/PREFIX-TYPE.txt, or with no prefix expected/TYPE.txt. */
GString *manifest_add_golden(const Manifest *manifest, const char *prefix, const Type *type);

void manifest_set_variable(Manifest *manifest, const Type *type, const char *name,
                           const char *value);

/* How the manifest names a derived type, through a variable if need be. */
const char *manifest_type(Manifest *manifest, Derivation derivation);

void manifest_add_argument(Manifest *manifest, const char *name, const char *fields);
void manifest_add_operands(Manifest *manifest);

/* Adds a buffer for each blank-separated name. They share `fields` and the golden with this prefix.
 */
void manifest_add_results(Manifest *manifest, const char *names, const char *fields,
                          const char *prefix);

void manifest_finish(Manifest *manifest);

#define VECTOR_RESULTS "vec2 vec3 vec4 vec8 vec16"
