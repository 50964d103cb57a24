/* Shared by the files of repro/, which each write one part of the program. */
#pragma once

#include "plan/plan.h"
#include "repro/c_text.h"
#include "source/includes.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    GPtrArray *warnings;
    const Plan *plan;
    const char *added_options;

    GString *files; /* definitions: sources and headers */
    GString *data;  /* types, values and memory */
    GString *steps; /* functions */

    GHashTable *needs;       /* the parts of the templates to keep: X for each WITH_X */
    GHashTable *identifiers; /* those that are taken */
    GHashTable *defined;     /* anything of the plan -> its identifier */
    GHashTable *embedded;    /* a file's path -> its EmbeddedFile */
    GHashTable *copies; /* a name that a copy step has made -> the EmbeddedFile that it holds */
} Repro;

/* template.c. `parts` are separated by blanks. */
void repro_need(Repro *repro, const char *parts);
bool repro_needs(const Repro *repro, const char *part);
void repro_append_preamble(GString *c, const Repro *repro);
void repro_append_helpers(GString *c, const Repro *repro);
void repro_append_main(GString *c, const Repro *repro);
/* A new identifier, like "PREFIX_name". It is remembered for `thing`, unless that is NULL. */
const char *repro_name(Repro *repro, const void *thing, const char *prefix, const char *name);

/* files.c */
typedef struct {
    const char *identifier;
    const char *size; /* an expression */
    const char *text; /* "" for a binary file */
    bool is_binary;
} EmbeddedFile;

/* What the source holds at this point among the steps. */
const EmbeddedFile *repro_source(Repro *repro, const Source *source);
/* Statements that write the headers which the plan's sources include. */
void repro_write_headers(Repro *repro, GString *body);
void repro_write_copy(Repro *repro, GString *body, const Step *copy);
bool repro_files_mention(const Repro *repro, const char *word);

/* data.c: each returns the identifier of a definition that it makes on first use. */
const char *repro_type(Repro *repro, const Type *type);
const char *repro_values(Repro *repro, const Values *values, const char *name, bool is_input);
/* The arguments `size, value` of clSetKernelArg. */
void repro_append_value(GString *c, const Values *value);

/* memory.c: likewise. */
const char *repro_memory(Repro *repro, const Memory *memory);
const char *repro_expected(Repro *repro, const Memory *memory, const Expectation *expectation,
                           bool options_may_flush);

/* requires.c: statements that skip a device which lacks what the plan needs. */
void repro_write_requirements(Repro *repro, GString *body);

/* programs.c */
void repro_write_program_step(Repro *repro, GString *body, const Step *step);
void repro_write_log_check(Repro *repro, GString *body, const Step *step);
/* The variable that holds the program which a step makes. */
const char *repro_program(Repro *repro, const Step *step);
bool repro_program_may_flush(const Repro *repro, const Step *step);

/* launch.c */
void repro_write_launch(Repro *repro, GString *body, const Step *launch);

/* steps.c: defines run_case. */
void repro_write_steps(Repro *repro);
