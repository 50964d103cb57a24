/* Shared by the manifest_*.c files, which each read one part of a case.yaml into a plan.
 *
 * They report a mistake and carry on, so a plan may be incomplete whenever there are diagnostics.
 */
#pragma once

#include "base/node.h"
#include "suite/manifest.h"
#include "suite/manifest_keys.h"

/* A buffer or image, with what is needed to check it after its last launch. */
typedef struct {
    Memory *memory;
    Position where;
    Rules rules;
    const Expectation *final; /* NULL when it is ignored */
    Argument *last_use;
} Declared;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    PlanDepth depth;
    Plan *plan;
    const char *goldens;  /* a directory under expected/ to look in first, or NULL */
    GHashTable *structs;  /* name -> Type */
    GHashTable *buffers;  /* name -> Declared, for those that launches share */
    GHashTable *copied;   /* the files that copy steps have made so far */
    GHashTable *programs; /* name -> Step */
    Step *latest;         /* the step whose program a launch means by default */
    GPtrArray *compiled;  /* the steps that a link means by default */
    guint variant_count;
    guint64 listed_bytes, components; /* so far, for the limits */
} Reader;

/* manifest_fields.c */
guint64 read_number(Reader *reader, const Node *node, guint64 absent, guint64 min, guint64 max);
double read_real(Reader *reader, const Node *node, double absent);
/* Counts components that every variant spends time on; false once they are too many. */
bool count_components(Reader *reader, const Node *node, guint64 components);
/* One to three numbers; returns how many. */
guint read_sizes(Reader *reader, const Node *node, guint64 min, gsize sizes[3]);
/* The path of a file in the case directory or else in fixtures/; NULL after a diagnostic. */
const char *read_file_name(Reader *reader, const Node *node);
/* The path of expected/NAME.EXTENSION for the first of `extensions` that exists, else NULL. */
const char *find_golden(Reader *reader, const char *name, const char *const *extensions);
const char *default_golden_path(Reader *reader, const char *name);
/* Like read_file_name, but a file that does not exist yet belongs in the case directory. */
const char *golden_file_path(Reader *reader, const char *name);

/* manifest_requires.c: adds to the plan's requirements. */
void read_requires(Reader *reader, const Node *node);

/* manifest_types.c */
void read_structs(Reader *reader, const Node *node);
const Type *read_type(Reader *reader, const Node *node);

/* manifest_data.c. Data is NULL in an outline, or after a diagnostic. */
const Values *read_element(Reader *reader, const Node *node, const Type *type);
/* `kind` is one of DATA_KEYS. `count` is 0 when it is for the data to say. */
const Values *read_data(Reader *reader, const char *kind, const Node *node, const Type *type,
                        gsize count, ValuesRole role);
const Values *read_data_file(Reader *reader, const char *path, Position where, const Type *type,
                             gsize count, ValuesRole role);

/* manifest_memory.c. Without `checked`, the memory needs no golden. */
Declared *read_memory(Reader *reader, const Node *name, const Node *node, bool checked);
/* NULL for `ignore`. */
const Expectation *read_expect(Reader *reader, const Node *node, const Declared *declared);

/* manifest_arguments.c */
void read_shared_buffers(Reader *reader, const Node *node);
void read_arguments(Reader *reader, const Node *node, Step *launch);
/* Gives each shared buffer's last launch its final check, and reports those with no launch. */
void finish_shared_buffers(Reader *reader, const Node *node);

/* manifest_steps.c: reads `steps`, or the top-level keys that stand for a build and a launch. */
void read_steps(Reader *reader, const Node *root);
