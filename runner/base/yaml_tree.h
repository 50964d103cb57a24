/* Builds a Node tree from YAML, refusing what libyaml lets through: repeated keys, a second
 * document, and nesting or aliases without bound. Both return NULL after a diagnostic. */
#pragma once

#include "base/node.h"

const Node *yaml_tree_parse(const char *text, const char *path, Arena *arena,
                            Diagnostics *diagnostics);
const Node *yaml_tree_read(const char *path, Arena *arena, Diagnostics *diagnostics);
