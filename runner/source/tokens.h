/* A source as a row of tokens, without its directives and with its plain macros replaced. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
    const GPtrArray *all;
    guint next;
} Tokens;

/* `text` has no comments. Of several definitions of a macro, -D in `options` or the first counts.
 */
Tokens tokens_read(const char *text, const char *options, Arena *arena);

const char *tokens_peek(const Tokens *tokens); /* "" at the end */
bool tokens_at_name(const Tokens *tokens);
bool tokens_take(Tokens *tokens, const char *token);
const char *tokens_take_name(Tokens *tokens); /* NULL when there is none */
/* The value of integers joined by +, * and parentheses; 0 for anything else. */
gsize tokens_take_number(Tokens *tokens);
/* Moves past one token or, at an opening bracket, past its partner. */
void tokens_skip(Tokens *tokens);
