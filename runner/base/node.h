/* A YAML tree whose scalars stay text and whose nodes know where they were written.
 *
 * Every accessor takes NULL for an absent node. Those with `diagnostics` report a node of the wrong
 * shape and then treat it as absent, so a reader can go on and find the next mistake. */
#pragma once

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/text.h"

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

enum { NODE_TEXT_PER_WEIGHT = 32 };

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Position where;
    const char *text;   /* a scalar's */
    guint count;        /* a list's items, or a map's pairs */
    const Node **items; /* a list's items, or a map's values */
    const Node **keys;  /* a map's keys, all scalars and all different */
    /* Nodes at and under this one, counting each use of an alias, and long text as several. */
    guint64 weight;
    guint height;
};

const Node *node_get(const Node *map, const char *key);
bool node_is(const Node *node, NodeKind kind);
bool node_is_word(const Node *node, const char *word); /* in any letter case */

/* Returns the node if it is a map or is empty. `keys`, unless NULL, are the keys it may have. */
const Node *node_map(const Node *node, const char *const *keys, Diagnostics *diagnostics);
/* Reports any of `keys` that the map has, as not going with `other`. */
void node_forbid(const Node *map, const char *const *keys, const char *other,
                 Diagnostics *diagnostics);
const Node *node_require(const Node *map, const char *key, Diagnostics *diagnostics);

/* A list's items; any other node counts as a list of itself. */
guint node_item_count(const Node *node);
const Node *node_item(const Node *node, guint index);

const char *node_text(const Node *node, Diagnostics *diagnostics);
void node_add_texts(const Node *node, GPtrArray *texts, Diagnostics *diagnostics);
bool node_flag(const Node *node, Diagnostics *diagnostics);
/* Names match in any letter case, with or without OpenCL's `CL_` or `CLK_`. */
gint64 node_choice(const Node *node, const Named *table, gint64 absent, Diagnostics *diagnostics);
