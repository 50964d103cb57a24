/* Which faults strike, and when. CLCONFORM_FAULTS holds one rule a line, in shell words:
 *
 *   NAME [KEY=VALUE]...
 *
 * e2e/faults.py lists the names. These keys limit any rule:
 *   source=TEXT             to programs whose source or build options hold TEXT
 *   driver=TEXT             to a process that has loaded a library whose path holds TEXT
 *   kernel=NAME             to that kernel
 *   used=1                  to a process that has already released a program
 *   turn=N counter=FILE     to its Nth chance, counted in FILE across all processes
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char **words;
} Rule;

/* What the calls that are being made are about. */
typedef struct {
    char *source; /* with its build options */
    char *kernel;
    bool used;
} Subject;

extern Subject subject;

void rules_read(void);
/* The first rule of this name that strikes now, or NULL. Only a rule whose `key` is `value` counts,
 * unless `key` is NULL. */
const Rule *rule_striking(const char *name, const char *key, const char *value);
const char *rule_text(const Rule *rule, const char *key, const char *fallback);
gint64 rule_number(const Rule *rule, const char *key, gint64 fallback);
