/* Every bound on input, in one place. docs/limits.md states them for users. */
#pragma once

#include <glib.h>

#define KIB ((guint64)1 << 10)
#define MIB ((guint64)1 << 20)
#define GIB ((guint64)1 << 30)

#define LIMIT_YAML_BYTES (16 * MIB)
#define LIMIT_YAML_NODES (2 * MIB) /* with aliases and variables expanded */
#define LIMIT_NESTING 64           /* YAML, structs and directories */
#define LIMIT_TEXT_BYTES GIB       /* sources, text goldens and text data */
#define LIMIT_PIGLIT_BYTES (16 * MIB)
#define LIMIT_PIGLIT_KEYS 4096 /* in one section */
#define LIMIT_BUFFER_BYTES (16 * GIB)
#define LIMIT_LISTED_BYTES (32 * MIB) /* values that a manifest lists, at 8 or more each */
#define LIMIT_ALTERNATIVES 64
#define LIMIT_STRUCT_COMPONENTS MIB
#define LIMIT_STRUCT_FIELDS 1024
#define LIMIT_STRUCT_BYTES (16 * MIB)
#define LIMIT_ALIGNMENT (64 * KIB)
#define LIMIT_VARIANTS 4096
#define LIMIT_VARIANT_NAME_BYTES 4096
#define LIMIT_VARIANT_NODES (16 * MIB) /* the manifests of all of a case's variants together */
#define LIMIT_TIMEOUT_SECONDS 86400
#define LIMIT_CAPTURE_BYTES (64 * MIB) /* printf text of one case */
#define LIMIT_LOG_BYTES (256 * KIB)    /* driver text kept with one result */
#define LIMIT_MESSAGE_BYTES (16 * MIB) /* one line from a worker */
#define LIMIT_DIAGNOSTICS 100          /* errors shown for one case */
#define LIMIT_CACHE_BYTES (2 * GIB)
#define LIMIT_WORKER_GROWTH GIB /* past its peak in its first case */
